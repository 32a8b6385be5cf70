# All the page's text. Each entry that begins with "server-" is for the id that the server's say() gives.
# A message that stands alone gets its capital when it is shown.

## Joining

tagline = A physics lab that your class shares
your-name = Your name
join-code = Join code
join-code-hint = if your teacher gave one
choose-place = Choose a room or a seat
room = Room
room-hint = the next with a free seat
seat = Seat
seat-any = Any
seat-none = None: only watch
join = Join
joining = Joining…
waiting-for-server = Waiting for { $host } to answer.
the-scenes = The scenes
desk = Teacher's desk
open-desk = Open the desk
join-as-student = Join as a student
teacher-key = Teacher key
teacher-key-hint = Ask the server's administrator, whose own is in the file teacher-key of its data folder. On your own computer, start physroom again instead: the desk then opens by itself.
ticket-refused = That link has been used, or is too old. Start physroom again to open the desk.
in-another-tab = This lab is open in another tab, or on another device. Join here to carry on in this one.

## The link to the server

link-unreachable = the server cannot be reached: check the network, and that it is running
link-blocked = the server answers, but this network or browser blocks the live connection (a WebSocket)
link-lost = the connection was lost
link-silent = the server is not answering
link-no-answer = no answer came from the server
link-nonsense = the server sent something unreadable ({ $detail })
link-rejoining = Trying to rejoin: { $why }
link-is-good = The connection is good
link-is-slow = The connection is slow
link-is-down = There is no connection
round-trip = Round trip
snapshots-skipped = Snapshots skipped
drawing-delay = Delay in drawing
offline = The server cannot be reached just now
answer-lost = The connection was lost before the server answered
request-too-large = That is too much to send at once
asking-server = One moment…
record-offline = Not recorded, as the server has been out of reach for over a minute
record-unconfirmed = Not recorded, as the server has not yet confirmed the last rows
rows-lost =
    { $count ->
        [one] Your last row
       *[other] Your last { $count } rows
    } could not be recorded, as the server has been out of reach for over a minute
rows-maybe-lost =
    { $count ->
        [one] Your last row
       *[other] Your last { $count } rows
    } may not have been recorded, as the server has been out of reach for over a minute
ended-with-unsaved-row = { $why }. What you last recorded may not have been saved

## Options

close = Close
options = Language and display
language = Language
language-of-browser = The browser's
language-failed = That language could not be fetched from the server
translation-note = A language model wrote this translation.
theme = Theme
theme-of-system = The system's
theme-light = Light
theme-dark = Dark
text-size = Text size
text-usual = Usual
text-large = Large
text-projector = For a projector
csv-kind = Saved CSV files
csv-commas = 1.5, 2.5 (commas)
csv-semicolons = 1,5; 2,5 (semicolons)
play-sounds = Play sounds
picture-colours = The picture's colours
background = Background
foreground = Foreground
exchange-colours = Exchange them
usual-colours = Usual colours
physics-of-scenes = The physics of each scene

## The room

the-scene = The scene
scene-menu = Scene: { $title }
choose-scene = Choose a scene
other-scenes = More
others-here = { $count } from your room
room-named = Room { $room }
free-seat = free
you = you
away = away
watching = { $count } watching
follow = See their view
follow-label = See their view: { $name }
follow-help = Your scene and camera follow theirs
leave = Leave
leave-title = Leave now?
leave-warning =
    The server has not yet confirmed { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }, which may be lost.
leave-anyway = Leave anyway
picture-label = { $title }. Enter starts it, arrow keys turn it, and plus and minus zoom.
no-webgl = This browser cannot draw the scene, as WebGL 2 is off. The settings, readouts and graphs still work.
banner-ready = Ready
banner-paused = Paused
banner-finished = Finished
banner-failed = Stopped: press Restart
banner-frozen = Frozen by the teacher
banner-slowed = Server busy: { $percent }% speed
hint-drag = Drag the { $thing }
hint-start = Press Start
hint-drag-or-start = Drag the { $thing }, or press Start
hint-hold = Hold down a button below
hint-turn = Drag the picture to turn it
hint-watching = You are watching
hint-following = You are following { $name }
reset-view = Reset view
handle-label = Move the { $thing } with the arrow keys. Enter lets go.
handle-focused = Arrow keys move it
handle-held = Enter lets go
keys = The scene's keys: hold one
own-key = { $action }: yours
space-key = Space
start = Start
pause = Pause
restart = Restart
restart-help = Start over with these settings
record = Record
record-help = Store this moment's settings and readouts as a row
saving = Saving…
show-panel = Show panel
hide-panel = Hide panel

## Settings

settings = Settings
presets = Presets
try = Try
on = on
off = off
yours = yours
owners = { $owner }'s
belongs-to = That belongs to { $owner }
locked-by-teacher = Locked by the teacher
hidden-by-teacher = The teacher has hidden this value: work it out
hidden-from-screen = Hidden on this screen too, until you press Show hidden values
work-it-out = hidden: work it out
set-by-teacher = Set by the teacher ({ $count })
setting-range = From { $least } to { $most }.
slider-label = { $label } slider
slow-motion = Slow motion
playback = Playback
playback-help = Slow motion and fast forward, for the whole room.
step = Step forward
step-help = Pause, and move on by one tick
reset = Reset the settings
own-room-only = Presets, slow motion and Reset reach room { $room } alone.
reset-help = Go back to the lesson's settings, or the defaults

## Instruments

tools = Tools
close-tool = Close: { $tool }
more-tools = More tools
fewer-tools = Fewer tools
tool-withholds = Whatever would give away a hidden value is left out
tool-table = Table
tool-table-help = The rows that have been recorded
tool-graph = Graph
tool-graph-help = Any readout against time, or against another
tool-readouts = Readouts
tool-readouts-help = Every number that the scene measures
tool-energy = Energy
tool-energy-help = A bar for each form of energy
tool-velocity = Velocity
tool-velocity-help = Arrows, with their sizes
tool-force = Forces
tool-force-help = Each body's free-body diagram
tool-components = Components
tool-components-help = Each force's parts: along a track or an arm and across it, or else level and upright
tool-stopwatch = Stopwatch
tool-stopwatch-help = It counts the scene's own time
tool-ruler = Ruler
tool-ruler-help = Its ends snap to a ball, a pivot or the floor
tool-protractor = Protractor
tool-protractor-help = Its points snap to a ball, a pivot or the floor
grip-label = { $name }: move it with the arrow keys
ruler-zero = The ruler's zero
ruler-end = The ruler's far end
protractor-centre = The protractor's centre
protractor-first = The protractor's first arm
protractor-second = The protractor's second arm
stopwatch-start = Start timing
stopwatch-stop = Stop timing
stopwatch-zero = Zero
time = Time
total = Total
in-group = { $group }: { $label }
against = Against
graph-span = Show the last
graph-choices = Choose a readout, or several with one unit
some-readouts = { $count } readouts
graph-hold = Hold still
graph-hold-help = Keep the graph still, to read it
graph-clear = Clear
plot-label = A graph of { $y } against { $x }. Arrow keys read its points.
plot-reading = { $series }: { $y } at { $x }
save-csv = Save CSV
recorded-rows = The recorded rows
row-count =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
rows-elsewhere = and { $count } in other scenes
no-rows = Record stores the settings and readouts of the moment that you are looking at.
student = Student
column-as-set = { $label }, as set
newer-rows = Newer
older-rows = Older
page = Page
page-of = Page { $page } of { $pages }
withdraw-row = Withdraw this row of { $student }
withdraw-title = Withdraw this row?
withdraw = Withdraw it
keep-row = Keep it

## The teacher's desk

open-lab = Open the lab
back-to-desk = Desk
joining-box = Joining
join-the-lab = Join the lab
qr-code = The join link as a QR code
scan-or-open = Scan, or open
or = or
type-the-code = and type the code
address-to-show = Address
show-on-full-screen = Fill the screen
new-code = Change the code
new-code-help = Those who have joined are not disturbed
close-door = Let nobody else in
open-door = Let students in again
close-door-help = Newcomers are turned away, even with the code
joining-is-closed = Nobody else can join now
the-lesson = The lesson
no-lesson = No lesson
cannot-save = No row can be recorded, as the server cannot save: { $why }
load-lesson = Load a lesson…
load-lesson-title = Load a lesson
lesson-starts-at-once = It starts at once, in every room.
own-files = Choose files of your own…
own-files-help = Or load a lesson of yours with its scenes, or one scene.
file-too-large = { $file }: a scene or lesson holds at most { $most } bytes
file-unreadable = { $file }: it cannot be read
new-class = Start a new class in its place
new-class-warning = This archives the class, dismisses its students, and starts the same lesson in a new class with a new code.
new-class-name = Its name, such as 9B 12 March
start-class = Start
orders = Orders
orders-go-to = Orders go to
changes-go-to = Settings change in
all-rooms = All rooms
room-alone = Room { $room } alone
freeze = Freeze
unfreeze = Unfreeze
freeze-help = Stop every scene, and all that students do to them
lead = Make them follow my view
stop-leading = Let them look freely
you-are-leading = They follow your scene and camera
send-to-scene = Send them to this scene
restart-scene = Restart it
settings-and-locks = Settings and locks…
settings-of = Settings and locks: { $title }
values-of-room = The values shown are those of room { $room }.
values-differ = The rooms' values differ
access-label = Students' access to { $label }
access-open = Students may change it
access-locked = Locked
access-hidden = Locked and hidden
access-partly-hidden = Hidden in some rooms only
access-partly-locked = Locked in some rooms only
reveal-title = Show { $label } to the students?
reveal-warning = They will see the value that has been hidden from them.
reveal = Show it to them
show-hidden = Show hidden values
conceal-hidden = Hide the values again
show-hidden-help = On this screen alone. Mind the projector.
rooms = Rooms
nobody-yet = Nobody has joined yet.
visit = Look in
visit-label = Look in on room { $room }
room-is-frozen = frozen
room-is-led = following a view
teacher = teacher
teacher-name = Teacher
slow-link = slow link
looking-at = Looking at { $title }
new-name = A new name
rename = Rename
another-room = Another room
move = Move
all-follow = Make all rooms follow their view
kick = Remove from the class
may-come-back = They can come back
knows-the-code = They know the join code. Changing it disturbs nobody who has joined.
server-is-open = The server asks for no code.
class-results = The class's results
rows-of-lesson = The lesson whose rows are shown
rows-of-scene = The scene whose rows are shown
rows-of-room = The room whose rows are shown
all-lessons = All lessons
enlarge = Enlarge
shrink = Back to the desk
no-points = Points appear as students press Record.
point-count =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
points-and-rows =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }, and { $lacking ->
        [one] { $lacking } row
       *[other] { $lacking } rows
    } with no value for an axis
all-points = All points
y-axis = Vertical
x-axis = Horizontal
y-form = The form of the vertical axis
x-form = The form of the horizontal axis
form-plain = as it is
form-squared = squared
form-inverted = inverted
series-for-each = A series for each
one-series = (only one series)
reveal-fit = Show the best line
the-fit = The fit
fit = slope { $slope } · intercept { $intercept } · r² { $r2 }
fit-is-flat = flat: it stays at { $value }
fit-needs-points = a line needs two points that differ horizontally
add-older-rows =
    Add { $count ->
        [one] { $count } older row
       *[other] { $count } older rows
    }
loading-older-rows =
    Loading { $count ->
        [one] { $count } older row
       *[other] { $count } older rows
    }
older-rows-help = The graph and the table have only the newest rows. The download has them all.
download-class = Download all rows
download-class-help = The whole class's rows as CSV, with the hidden values
downloading = Downloading: { $megabytes } MB so far
export-cut = The connection was lost before the download was whole
export-failed = The download is not whole: { $why }

## The desk: stopping, and when students cannot get in

stop-server = Stop…
stop-title = Stop physroom?
stop-warning = { $count ->
    [0] The rows and the lesson are kept for next time.
    [one] One student will be cut off. The rows and the lesson are kept for next time.
   *[other] { $count } students will be cut off. The rows and the lesson are kept for next time.
}
stop-now = Stop physroom
has-stopped = physroom has stopped. You can close this tab.
no-network = This computer is on no network, so students cannot reach it. Connect it to their Wi-Fi.
address-changed = This computer's address has changed. Students who opened { $old } must open the new one.
nobody-reached = No other device has reached this computer yet.
nobody-joined = No student has joined yet.
joining-help = If students cannot get in
help-not-reached = No other device has reached this computer yet. Try the link on your own phone, and check these in turn.
help-reached = Another device has reached this computer, so the way is open. Check the join code, and that joining is not closed. If the page does not load for someone, check these.
help-network = The same network.
help-network-cure = Their devices must be on this computer's Wi-Fi, and not on mobile data or a guest network.
help-firewall = The firewall's question.
help-firewall-cure = Windows asks once whether to allow physroom, perhaps behind this window. If it was refused, or you are no administrator, ask one to allow physroom under “Allow an app through Windows Firewall”.
help-public = A “public” network.
help-public-cure = On such a network, Windows may block every device. In Settings, under Network, make this Wi-Fi private, or allow physroom on public networks too.
help-isolation = Wi-Fi that keeps devices apart.
help-isolation-cure = The Wi-Fi of many schools does this. Ask for client isolation to be turned off, or put everyone on a hotspot or a small router.
help-vpn = A VPN.
help-vpn-cure = Turn it off, here and on their devices. If the desk has a menu of addresses, try another.
help-no-network = If nothing helps, hand out the file physroom.html. It runs each experiment alone, with no network.

## The page that needs no server

lab-starting = Setting up the lab…
lab-failed = The lab could not run in this browser: { $why }
lab-in-another-tab = This lab is open in another tab, which has its rows now.
open-again = Open it again here
rows-not-kept = This browser is not keeping your rows, so save the CSV before you close the page. ({ $why })
own-name = Me
lessons-and-files = Lessons and files
free-exploring = Explore with no lesson
own-results = Results
no-own-points = A point appears each time that you press Record.
link-to-this = A link to this experiment, as it is set now
no-link-to-file = A link cannot carry a file of your own. Hand out the file itself.
link-not-followed = The link could not be followed, so its settings are not in use: { $why }
start-afresh = Start afresh
erase-warning = This erases the rows, settings and files that this browser keeps for this link.
erase = Erase them
licences = The libraries' licences

## From the server: joining and leaving

server-wrong-key = that is not this server's teacher key
server-needs-code = this server needs a join code: ask your teacher
server-wrong-code = that join code is wrong: check it with your teacher
server-door-closed = the teacher is letting nobody else in
server-server-full = the server is full: it holds { $most } viewers
server-too-many-rooms = the class has its limit of { $most } rooms: join one of them
server-made-too-many-rooms = you have made { $most } rooms, which is the limit: join a room that exists
server-seat-taken = seat { $seat } in room { $room } belongs to { $owner }{ $note }: choose another seat, or any
server-seat-kept = , who lost the connection and keeps it for two minutes
server-name-not-plain = a name cannot hold a line break, tab or control character: use plain text
server-name-too-long = that name has { $count } characters: use at most { $most }
server-name-empty = the name is empty
server-unknown-name = there is nothing here called “{ $typed }”
server-mistyped-name = there is nothing here called “{ $typed }”: did you mean “{ $nearest }”?
server-overtaken = a later try at joining took its place
server-replaced = you joined again from somewhere else
server-kicked-out = the teacher has removed you from the class
server-class-over = the class is over
server-server-stopped = the server was stopped
server-too-many-joining = more than { $most } connections are waiting to join: try again
server-too-many-requests = requests were sent faster than they could be done
server-too-many-messages = more than { $most } messages a second were sent
server-no-hello = the server was not greeted within { $seconds } s
server-silence = nothing was heard for { $seconds } s

## From the server: values that it refuses

server-quantity = { $number }{ $unit }
server-choice = { $choice }
server-range = { $least } to { $most }
server-one-of = { OR($choices) }
server-bad-setting = { $setting }: { $why }. Use { $allowed }
server-bad-speed = playback: { $why }
server-too-small = { $value } is too small
server-too-large = { $value } is too large
server-not-whole = { $value } is not a whole number
server-out-of-range = { $value } is out of range: use { $least } to { $most }
server-not-a-choice = “{ $typed }” is not a choice
server-not-a-number = “{ $typed }” is not a number
server-not-a-number-in = “{ $typed }” is not a number in { $unit }
server-not-finite = “{ $typed }” is not a finite number
server-ambiguous-number = “{ $typed }” can be read two ways: write { $whole }.{ $rest } or { $whole }{ $rest }
server-setting-at = { $setting } { $value }
server-values-refused = { $values } { $why }
server-use-instead = { $why }. Use { $allowed }
server-scene-refused = the scene { $why }: use fewer, or reset it in another room
server-preset-refused = here, that preset { $why }
server-reset-refused = with the locked settings as they are, a reset { $why }
server-needs-particles = needs { $wanted } particles, and other rooms have left { $left } of the server's { $most }
server-pivots-too-close = would put the pivots of rods { $first } and { $second } under three radii apart
server-rods-overlap-at-start = would make rods { $first } and { $second } overlap at the start
server-rods-overlap-now = would make rods { $first } and { $second } overlap where they are now
server-would-not-do = would not do: try another value
server-would-not-do-as = would not do, as { $cause } ({ $file }:{ $line })

## From the server: what is not allowed

server-locked = the teacher has locked { $setting }
server-owned = { $setting } belongs to { $owner }
server-only-owner = only { $owner } can do that
server-preset-locked = { $why }, which that preset would change
server-preset-owned = { $why }, and that preset would change it
server-room-frozen = the teacher has frozen this room
server-spectator-changes = spectators only watch: take a seat to change the scene
server-spectator-records = spectators only watch: take a seat to record
server-must-follow = the teacher has you follow { $name }
server-viewer-gone = that person is not in this room
server-teacher-only = only the teacher can do that, with the teacher key

## From the server: what someone did. Each deed follows their name.

server-deed = { $by } { $deed }
server-deed-in-scene = { $by } { $deed } ({ $scene }){ $note }
server-set = set { $values }
server-setting-to = { $setting } to { $value }
server-hidden-value = a hidden value
server-changed = changed { $count } settings
server-set-speed = set the playback to { $speed }×
server-chose = chose “{ $preset }”
server-pressed = pressed “{ $action }”
server-dragged = dragged the { $thing }
server-started = started the scene
server-paused = paused the scene
server-stepped = stepped the scene
server-restarted = restarted the scene
server-reset = reset the scene
server-did-lock = locked { $settings }
server-did-unlock = unlocked { $settings }
server-did-hide = hid { $settings }
server-did-reveal = revealed { $settings }
server-every-setting = every setting
server-some-settings = { $count } settings

## From the server: why a run ended

server-finished = the run finished, as { $why }
server-stopped = the scene stopped, as { $why }
server-scene-stopped = the scene stopped, as { $why }
server-key-failed = a key could not start it: { $why }
server-scene-error = it met an error, which is in the server's log
server-overflowed = its numbers overflowed
server-force-not-finite = the force { $name } is not a finite number
server-readout-not-finite = the readout { $name } is not a finite number
server-condition-not-number = a condition compares something that is not a number
server-jammed = the mechanism jammed: no forces obey all its contacts, ropes and friction
server-endless = its impacts, or its sticking and slipping, would never end
server-entangled = too many of its parts bear on each other at once: use fewer
server-too-stiff = it changes too fast to follow: look for a very stiff spring, a very light body, taut links in a straight line, or a force that keeps switching
server-rope-used-up = the rope has run out at a wheel

## From the server: rows

server-recorded = Recorded
server-recorded-incomplete = Recorded, but { $readout } has not been measured yet
server-withdrawn = Withdrawn
server-not-saved = { $outcome }, as the server cannot save: { $why }. Tell your teacher
server-not-recorded = not recorded
server-not-withdrawn = not withdrawn
server-moment-gone = not recorded, as the server no longer has that moment: record again
server-student-rows-full = not recorded, as you have { $most } rows, which is the limit: withdraw some
server-class-rows-full = not recorded, as the class has { $most } rows, which is the limit
server-no-such-row = you have no such row in this class
server-other-class = only the teacher can see another class's rows
server-unreadable = the server cannot read its class data: { $why }
server-disk-busy = the server's disk is not keeping up: try again
server-export-running = a download is still on its way

## From the server: the teacher's orders

server-in-all-rooms = All rooms: { $done }
server-in-room = Room { $room }: { $done }
server-refused-in-room = in room { $room }, { $why }
server-two-things = { $first }; { $second }
server-done-unsaved = { $done } (but a restart would undo it, as the server cannot save: { $why })
server-stopped-some = , but that stopped it in some rooms
server-frozen = frozen
server-unfrozen = unfrozen
server-restarted-scene = restarted { $scene }
server-restarted-all = restarted every scene
server-sent = sent to { $scene }
server-following = following { $name }
server-unfollowed = free to look where they like
server-reveal-first = { $setting } is hidden: reveal it first
server-cannot-hide = { $setting } cannot be hidden, since the picture shows it: lock it instead
server-no-such-room = there is no room { $room } now
server-nobody-numbered = that person has left
server-room-full = room { $room } has no free seat
server-moved = moved { $name } to room { $room }{ $seat }
server-in-seat = , seat { $seat }
server-renamed = renamed { $old } to { $name }
server-kicked = removed { $name } from the class
server-cannot-kick-teacher = a teacher cannot be removed
server-no-code = this server asks for no code: let nobody else in instead
server-new-code = the join code is now { $code }
server-closed-door = nobody else can join now
server-opened-door = students can join again
server-class-exists = there has been a class { $name } already: add the date to its name
server-started-class = started the class { $name }
server-started-lesson = started the lesson “{ $title }”
server-and-shelved =
    { $done }, and put { $count ->
        [one] its scene
       *[other] its { $count } scenes
    } on the shelf
server-choose-one = choose one lesson with its scenes, or one scene
server-too-many-files = at most { $most } files can be sent at once
server-still-reading = the server is still reading the last files: try again
server-built-in-name = { $file }: { $scene } is a built-in scene: give the file another name
server-shelf-full = the shelf holds only { $most } such files of your own: take one off first
server-not-utf8 = { $file }, line { $line }: this is not UTF-8 text: save as UTF-8
server-file-mistake = { $file }, line { $line }: { $cause }

## Classes, students and teachers

choose-your-name = Choose your name
joined-before = I have joined this class before
personal-code = Personal code
personal-code-hint = six letters and digits
your-personal-code = Your personal code is
personal-code-help = Write it down. With it you carry on as yourself on another device, or after you leave. Your teacher can look it up.
leave-and-forget = Leave, and forget me here
cancel = Cancel
class = Class
class-of = { $name } ({ $teacher })
classes = Classes
classes-button = Classes…
all-classes = All classes
join-class = Join the class { $name }
no-class-yet = You have no class yet. Add one, and it gets a join code of its own.
add-class-name = A new class's name, such as 9B
add-class = Add the class
class-figures =
    { $count ->
        [one] { $count } student
       *[other] { $count } students
    }, { $present } here now
manage = Manage…
manage-label = Manage… { $name }
shared-with = Shared with
archived-classes = Archived ({ $count })
archive-class = Archive the class…
archive-warning = No student can then join, and those who are here now ({ $count }) are dismissed. The rows are kept, and you can reopen it.
archive-now = Archive it
class-is-archived = This class is archived, so no student can join it.
reopen-class = Reopen the class
delete-class = Delete the class…
delete-class-warning = This deletes { $name } with all its students and rows. It cannot be undone.
delete-for-good = Delete for good
students-button = Students…
students-of = The students of { $name }
all-students = All students
students-help = Choose a student to see their personal code, or to rename, merge or delete them.
student-numbered = { $name } (no. { $id })
no-name = No name
student-here = here now
student-not-yet = has not joined yet
save-codes = Save the personal codes as CSV
class-list = Paste a class list
class-list-help = Copy the names from your spreadsheet, one student on each line. Students then choose their name.
class-list-too-large = That is too much text: copy only the columns of names
add-names = Add these names
drop-class-list = Let them type their names
new-personal-code = A new personal code…
new-personal-code-warning = This signs the student out on every device. They come back with the new code, and keep their rows.
new-personal-code-now = Change their code
same-student-as = Is the same student as
nobody-else = (nobody else)
merge = Merge the two…
merge-warning = The rows and devices of { $gone } become those of { $kept }, whose name and personal code are kept. It cannot be undone.
merge-now = Merge them
delete-student = Delete the student…
delete-student-warning = This deletes { $name } with all their rows. It cannot be undone. The server's daily backups keep them for seven more days.
group-size = Group size
groups-of =
    { $size ->
        [1] Each alone
       *[other] Groups of { $size }
    }
shuffle = Shuffle
shuffle-help = Put the students into new groups, at random
a-new-room = A new room
this-server-button = Server…
this-server = This server
teachers = Teachers
add-teacher-name = A colleague's name
add-teacher = Add the teacher
key-of = Give { $name } this key now, as it is not shown again:
new-key = A new key…
new-key-warning = The key that { $name } has now will stop working at once.
new-key-now = Make a new key
remove-teacher = Remove…
remove-teacher-warning = { $name } can then no longer sign in. Their classes become yours.
remove-teacher-now = Remove the teacher
backup = Backup
backup-help = One file with every teacher's classes, students and rows. Keep it private. To go back to it, stop the server, run it once with --restore and that file, and start it again.
download-backup = Download a backup
notice-read = I have read this

## From the server: classes, students, teachers and its file

server-choose-name = this class has a list: choose your name from it
server-name-taken = { $name } has joined before: give your personal code, which your teacher can look up
server-wrong-personal-code = that personal code is not one of this class's: ask your teacher for yours
server-too-many-guesses = too many wrong personal codes have been tried: try again in a moment
server-personal-code-changed = your personal code has been changed: ask your teacher for the new one
server-class-full = the class has { $most } students, which is the limit
server-out-of-files = the server is full: its limit on open files lets it hold { $most } viewers
server-server-reloading = the server is reading its classes
server-key-void = your key no longer works: ask the server's administrator
server-administrator-only = only the administrator can do that, with the server's own key
server-owner-only = only { $owner } can do that, whose class this is
server-no-class = you have no class yet: add one
server-class-gone = that class has been deleted, or is not yours
server-class-is-archived = this class is archived: reopen it first
server-last-class = the server needs this class: rename it, or first start a new class in its place
server-too-many-classes = the server has its limit of { $most } classes: delete an old one
server-added-class = added the class { $name }
server-archived-class = archived the class { $name }
server-reopened-class = reopened the class { $name }
server-deleted-class = deleted the class { $name }, with all its rows
server-lesson-ended = its lesson has ended, as the shelf lacks one of its scenes
server-always-shared = { $teacher } can always enter this class
server-shared-class = shared { $name } with { $teacher }
server-unshared-class = { $name } is no longer shared with { $teacher }
server-teacher-exists = there is a teacher { $name } already
server-too-many-teachers = the server has its limit of { $most } teachers
server-added-teacher = added the teacher { $name }
server-new-teacher-key = { $name } has a new key
server-removed-teacher = removed { $name }, whose classes are now yours
server-no-such-student = the class has no student { $id }
server-student-away = that student is not in the class now
server-name-listed = { $name } is on the class list already: merge the two, or choose another name
server-merge-same = choose two different students
server-merged = merged { $gone } into { $kept }
server-deleted-student = deleted student { $id }, with all their rows and answers
server-new-personal-code = { $name } has a new personal code
server-listed = names on the class list: { $total }, of which new: { $added }
server-unlisted = students now type their own names
server-list-empty = the list has no names: put each on a line of its own
server-list-too-long = a class list holds at most { $most } names
server-in-line = line { $line }: { $why }
server-groups-of-one = each student has their own apparatus
server-groups-of = students are in groups of up to { $size }
server-shuffled = shuffled the groups
server-file-was-empty = The file class.sqlite was empty or missing on { $day }, so the server began a new one. If it should have held your classes, restore a backup.
server-file-was-damaged = The file class.sqlite was found damaged on { $day }, and all that could be read was copied to a new file. Rows that could not be read: { $lost }. Rows that lack some values: { $incomplete }. Answers, marks, teachers, classes, lessons or personal codes may be lost too. Check them, and restore a daily backup if much is missing. The damaged file is kept as { $file }.
server-file-was-removed = The file class.sqlite was deleted or replaced on { $day } while the server was running, so the server wrote it out again. No row was lost.

## The worksheet

worksheet = Worksheet
the-steps = The steps
step-numbered = Step { $step }
step-titled = Step { $step }: { $title }
step-done = Step { $step }: { $title }, done
previous-step = Back
next-step = Next step
held-at-step = Your teacher is holding the class at step { $step }
predict-to-run = Hand in your prediction, and then you can run it.
awaiting-prediction = You can run it once { $name } has made a prediction too.
apparatus-in-use = The apparatus is set up for the step that { $name } is on. It changes when you are both here.
set-up-for-me = Set it up for my step now
step-is-elsewhere = This step is about another scene: { $scene }.
go-to-scene = Go there
ask-for-help = Ask for help
help-asked = Help is asked for
work-saved = All saved
work-kept-here = Kept on this device until the link is back
leave-unsaved-work = Some of your work has not reached the server. If you leave now, it is lost.
part-not-loaded = This part of the page did not arrive. Your work is kept.
hand-in = Hand in
hand-in-again = Hand in again
tries =
    { $count ->
        [one] One try
       *[other] { $count } tries
    }
verdict-right = Right!
verdict-wrong =
    { $count ->
        [one] Not right. You have one more try.
       *[other] Not right. You have { $count } more tries.
    }
verdict-out-of-tries = Not right, and that was your last try.
verdict-not-as-predicted = That is not what happens. Can you see why?
verdict-predicted = Your prediction is in. Now see what happens.
verdict-handed-in = Handed in.
verdict-marked = Points: { $points } of { $most }
the-answer-is = The answer:
sketch-pad = Your sketch. Draw on it, or use the arrow keys.
sketch-hint = Draw your line on the axes.
sketch-again = Draw it afresh
sketch-and-line = The dashed line is the prediction, and the solid one is what happened.
sketch-and-points = The dashed line is the prediction, and the dots are the recorded rows.
chart-label = A graph of { $y } against { $x }
report = Report
see-report = See your report
print = Print, or save as PDF
back-to-lab = Back to the experiment
measurements-of = Measurements: { $scene }
not-handed-in = not handed in
no-answer = no answer

## A student's own table and graph

workbench = Table and graph
workbench-empty = There are no rows here yet. Go back to the experiment, and press Record.
your-table = Your table
whose-rows = Whose rows
scope-mine = My rows
scope-room = My room's rows
scope-class = The class's rows
which-step = The step whose rows are shown
rows-from-step = From step { $step }: { $title }
all-steps = All steps
mean-of-repeats = Mean of repeats
repeats = Repeats
all-columns = All columns
newest-rows-only = The table shows the newest { $shown } of { $count } rows, and the graph has them all.
withdraw-numbered = Withdraw row { $row }
cell-label = { $column }, row { $row }
add-column = Add a column
add-this-column = Add
change-column = Change the column
edit-column = Change the column { $name }
save-column = Save
remove-column = Remove the column
column-calculated = Calculated
column-typed = Typed in
formula = Formula
formula-help = Use the names above, with + - * / ^, sqrt, sin, cos, tan, ln and pi. Every value is first turned into metres, kilograms, seconds and radians.
column-name = Name
column-name-optional = Name, if another formula will use it
unit = Unit
unit-none = None
unit-automatic = From the formula
unit-from-formula = From the formula: { $unit }
column-name-unfit = a name is a letter from a to z, and then up to 23 letters or digits. It cannot be a function's, or pi
column-name-taken = there is a column { $name } already
columns-full = you can add at most { $most } columns: remove one first
notebook-full = your table and graph are too large to save: remove a column
formula-unknown-name = there is no column called “{ $name }”: use the names of the columns, and leave units out
formula-ambiguous = it can be read two ways: put what you divide by in brackets, or write the *
units-do-not-match = The units in this formula do not match, so check it. The column will have no unit.
formula-unreadable = the formula cannot be read: check its brackets, and that each sign has a value on both sides
formula-too-long = a formula has at most { $most } characters
fit-menu = Fit
fit-none = None
fit-proportional = Proportional (through the origin)
fit-linear = Linear
fit-quadratic = Quadratic
fit-power = Power
fit-exponential = Exponential
slope-letter = slope A
intercept-letter = intercept B
curve-needs-points =
    { $count ->
        [one] this fit needs a point off the vertical axis
       *[other] this fit needs { $count } points that differ horizontally
    }
power-needs-positive = a power fit needs every horizontal value to be above 0
curve-not-found = no curve of this kind fits these points
hand-line = My own line
hand-line-result = Your line: slope { $slope }, intercept { $intercept }
line-grip = End { $end } of your line. Drag it, or use the arrow keys.
error-bars = Error bars
y-error = Vertical ±
x-error = Horizontal ±
error-bars-help = Type an amount, such as 0.02 or 2%. With none, Mean of repeats gives each mean's standard error.
residuals = Residuals
residual = Residual
residuals-need-fit = Choose a fit first, or draw your own line
show-origin = Show the origin
graph-slope = Slope
graph-area = Area
graph-slope-help = Press on the line, or type a time.
graph-area-help = Drag across the graph, or type two times.
slope-result = Slope { $slope } at { $time } s
area-result = Area { $area }
at-time = At (s)
from-time = From (s)
to-time = To (s)
measure-needs-time = That needs a graph against time

## The class's work, on the desk

class-work = The students' work
work-progress = Progress
work-answers = Answers
work-graphs = Students' graphs
work-rows = Recorded rows
no-work-yet = Each student appears here when they join.
pace = Pace
pace-free = Each at their own
hold-at = Hold at step { $step }: { $title }
gather = Take everyone to…
share-rows = Share the class's rows
share-rows-help = Lets students graph the other rooms' rows too, without names
state-none = not begun
state-drafted = writing
state-handed-in = handed in
state-right = right
state-partly-right = partly right
state-wrong = wrong so far
state-out-of-tries = out of tries
step-passed = went on
rows-recorded = Rows (room's)
is-here = on this step
see-answers = See the answers
points-of = Points of { $most }
attention = Needs a look
wants-help = Wants help
help-wanted-by = Asking for help: { $names }
helped-label = { $name } wants help. Press when you have helped.
idle-for = idle for { $minutes } min
in-another-scene = in { $scene }
question = Question
answer = Answer
answered-count = Handed in: { $count } of { $all }
graph-count = Have made a graph: { $count } of { $all }
tries-used =
    { $count ->
        [one] one try
       *[other] { $count } tries
    }
students-axis = Students
off-by = Difference from their room's answer (%)
off-by-percent = off by { $percent }%
far-outside =
    { $count ->
        [one] One more lies far outside the chart.
       *[other] { $count } more lie far outside the chart.
    }
mark-label = Mark for { $name }
mark-none = Not marked
mark-by-key = As the answer key says
project = Project
project-help = Fills the screen with the work that you have ticked, or else the summary, without names
project-label = Project the work of { $name }
choose-to-project = First tick the graphs to show
class-answers = What the class answered
class-graphs = Graphs from the class
reveal-answer = Reveal this answer
reveal-answer-warning = Every student will see the answer, and nobody can hand this question in any more.
reopen-question = Hide the answer, and reopen
reveal-now = Reveal now
reveal-all = Reveal all answers
reveal-all-warning = Every student will see the answers, and nobody can hand in any more.
reopen-all = Hide all answers
download-answers = Download the answers
download-gradebook = Download the gradebook
download-work-help = As CSV, for all of this class's lessons

## The shelf of lessons

written-by-model = A language model wrote the activities that come with physroom, in English. They have not been tried with a class, so preview one before you teach it.
other-lessons = Other lessons
course-week = Week { $week }
step-count =
    { $count ->
        [one] one step
       *[other] { $count } steps
    }
load = Load
load-this = Load: { $title }
build-your-own = Build your own
save-as-lesson = Save as a lesson
builder-shows-hidden = The builder shows hidden values. Mind the projector.
edit-lesson = Edit
edit-lesson-named = Edit { $title }
preview = Preview
preview-of = Preview: { $title }
preview-help = Try it as a student. No class is disturbed.
preview-student = Student
preview-note = A preview, as a student sees it. Nothing here is saved.
notes = Notes
notes-of = Notes: { $title }
notes-help = The aim, the timing and the answers. Keep them off the projector.
no-notes = This lesson has no notes.

## What the server says of worksheets

server-not-a-sketch = a sketch is a line of 2 to { $most } points: draw a longer one
server-answer-empty = there is no answer to hand in yet
server-no-answer-here = with these settings the question has no answer: change them, or reset them
server-right-already = you have this right already
server-marked-already = your teacher has marked this, so it stands
server-no-tries-left = you have no tries left, so your last answer stands
server-answer-revealed = the teacher has revealed the answer, so no more can be handed in
server-wants-no-unit = this is a plain number: leave out “{ $typed }”
server-unknown-unit = “{ $typed }” is not a unit that is known here: use { $unit }, or another of its kind
server-other-kind-of-unit = “{ $typed }” is a unit of another kind of quantity: use { $unit }, or another of its kind
server-predict-first = make your prediction first
server-awaits-prediction = wait for { $name } to make a prediction
server-started-preview = started a preview
server-class-runs-free = students go at their own pace
server-held-class = the class is held at step { $step }
server-gathered-class = everyone is on step { $step }
server-no-questions = this lesson has no questions
server-revealed-all = revealed every answer
server-concealed-all = every question is open again
server-revealed-answer = revealed the answer to “{ $question }”
server-concealed-answer = “{ $question }” is open again
server-marked = marked: { $points } of { $most }
server-unmarked = took the mark away
server-shared-rows = students can graph the whole class's rows
server-unshared-rows = students see only their own room's rows
server-no-such-step = the lesson has { $count } steps
server-students-only = only a student has a worksheet
server-lesson-over = not saved, as the class has gone on to another lesson
server-class-held = the teacher is holding the class at step { $step }
server-predict-before-going-on = first make your prediction in step { $step }
server-spectator-answers = spectators only watch: take a seat to answer
server-answer-too-long = an answer has at most { $most } characters
server-work-not-saved = not saved yet
server-typed-columns-full = a row has at most { $row } typed columns, and a class { $class } names for them
