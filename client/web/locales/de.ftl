# German. A language model wrote this translation of en.ftl, and no native speaker has checked it.

## Joining

tagline = Ein Physiklabor für die ganze Klasse
your-name = Dein Name
join-code = Zugangscode
join-code-hint = falls du einen bekommen hast
choose-place = Raum oder Platz wählen
room = Raum
room-hint = der nächste mit freiem Platz
seat = Platz
seat-any = Beliebig
seat-none = Keiner: nur zusehen
join = Beitreten
joining = Verbinde …
waiting-for-server = Warte auf Antwort von { $host }.
the-scenes = Die Experimente
desk = Pult der Lehrkraft
open-desk = Pult öffnen
join-as-student = Als Schüler/in beitreten
teacher-key = Schlüssel der Lehrkraft
teacher-key-hint = Frage die Verwaltung des Servers; ihr eigener steht in der Datei teacher-key im Datenordner. Starte auf dem eigenen Computer stattdessen physroom noch einmal: Das Pult öffnet sich dann von selbst.
ticket-refused = Dieser Link wurde schon benutzt oder ist zu alt. Starte physroom noch einmal, um das Pult zu öffnen.
in-another-tab = Das Labor ist in einem anderen Tab oder auf einem anderen Gerät geöffnet. Tritt hier bei, um hier weiterzumachen.

## The link to the server

link-unreachable = der Server ist nicht erreichbar: Prüfe das Netzwerk und ob er läuft
link-blocked = der Server antwortet, aber das Netzwerk oder der Browser blockiert die Live-Verbindung (WebSocket)
link-lost = die Verbindung ist abgebrochen
link-silent = der Server antwortet nicht
link-no-answer = vom Server kam keine Antwort
link-nonsense = der Server hat etwas Unlesbares gesendet ({ $detail })
link-rejoining = Verbinde neu: { $why }
link-is-good = Die Verbindung ist gut
link-is-slow = Die Verbindung ist langsam
link-is-down = Keine Verbindung
round-trip = Umlaufzeit
snapshots-skipped = Ausgelassene Bilder
drawing-delay = Verzögerung der Anzeige
offline = Der Server ist gerade nicht erreichbar
answer-lost = Die Verbindung brach vor der Antwort ab
request-too-large = Das ist zu viel auf einmal
asking-server = Einen Moment …
record-offline = Nicht gespeichert: Der Server ist seit über einer Minute nicht erreichbar
record-unconfirmed = Nicht gespeichert: Der Server hat die letzten Zeilen noch nicht bestätigt
rows-lost =
    { $count ->
        [one] Deine letzte Zeile wurde
       *[other] Deine letzten { $count } Zeilen wurden
    } nicht gespeichert: Der Server ist seit über einer Minute nicht erreichbar
rows-maybe-lost =
    { $count ->
        [one] Deine letzte Zeile wurde
       *[other] Deine letzten { $count } Zeilen wurden
    } vielleicht nicht gespeichert: Der Server ist seit über einer Minute nicht erreichbar
ended-with-unsaved-row = { $why }. Deine letzte Messung wurde vielleicht nicht gespeichert

## Options

close = Schließen
options = Sprache und Anzeige
language = Sprache
language-of-browser = Wie der Browser
language-failed = Diese Sprache konnte nicht vom Server geladen werden
translation-note = Diese Übersetzung hat ein Sprachmodell geschrieben.
theme = Farbschema
theme-of-system = Wie das System
theme-light = Hell
theme-dark = Dunkel
text-size = Schriftgröße
text-usual = Normal
text-large = Groß
text-projector = Für den Beamer
csv-kind = CSV-Dateien
csv-commas = 1.5, 2.5 (Kommas)
csv-semicolons = 1,5; 2,5 (Semikolons)
play-sounds = Töne abspielen
picture-colours = Farben des Bildes
background = Hintergrund
foreground = Vordergrund
exchange-colours = Tauschen
usual-colours = Übliche Farben
physics-of-scenes = Die Physik der Experimente (auf Englisch)

## The room

the-scene = Das Experiment
scene-menu = Experiment: { $title }
choose-scene = Experiment wählen
other-scenes = Weitere
others-here = { $count } aus deinem Raum
room-named = Raum { $room }
free-seat = frei
you = du
away = abwesend
watching =
    { $count ->
        [one] { $count } sieht zu
       *[other] { $count } sehen zu
    }
follow = Ansicht übernehmen
follow-label = Ansicht übernehmen: { $name }
follow-help = Dein Experiment und deine Kamera folgen dieser Person
leave = Verlassen
leave-title = Jetzt verlassen?
leave-warning =
    Der Server hat { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    } noch nicht bestätigt. Die Messung kann verloren gehen.
leave-anyway = Trotzdem verlassen
picture-label = { $title }. Die Eingabetaste startet, die Pfeiltasten drehen, Plus und Minus zoomen.
no-webgl = Dieser Browser kann das Experiment nicht zeichnen, weil WebGL 2 ausgeschaltet ist. Einstellungen, Messwerte und Diagramme funktionieren.
banner-ready = Bereit
banner-paused = Angehalten
banner-finished = Beendet
banner-failed = Gestoppt: Drücke Neustart
banner-frozen = Von der Lehrkraft angehalten
banner-slowed = Server ausgelastet: { $percent } % Tempo
hint-drag = { $thing } ziehen
hint-start = Drücke Start
hint-drag-or-start = { $thing } ziehen oder Start drücken
hint-hold = Halte unten eine Schaltfläche gedrückt
hint-turn = Ziehe am Bild, um es zu drehen
hint-watching = Du siehst zu
hint-following = Du folgst { $name }
reset-view = Ansicht zurück
handle-label = { $thing } mit den Pfeiltasten bewegen. Die Eingabetaste lässt los.
handle-focused = Mit den Pfeiltasten bewegen
handle-held = Eingabetaste lässt los
keys = Tasten des Experiments: eine gedrückt halten
own-key = { $action }: deins
space-key = Leertaste
start = Start
pause = Pause
restart = Neustart
restart-help = Mit diesen Einstellungen von vorn beginnen
record = Messen
record-help = Einstellungen und Messwerte dieses Moments als Zeile speichern
saving = Sichere …
show-panel = Leiste zeigen
hide-panel = Leiste ausblenden

## Settings

settings = Regler
presets = Beispiele
try = Probiere
on = an
off = aus
yours = deins
owners = von { $owner }
belongs-to = Das gehört { $owner }
locked-by-teacher = Von der Lehrkraft gesperrt
hidden-by-teacher = Die Lehrkraft hat diesen Wert verborgen: Finde ihn heraus
hidden-from-screen = Auch hier verborgen, bis „Verborgene Werte zeigen“ gedrückt wird
work-it-out = verborgen: finde es heraus
set-by-teacher = Von der Lehrkraft festgelegt ({ $count })
setting-range = Von { $least } bis { $most }.
slider-label = Schieberegler { $label }
slow-motion = Zeitlupe
playback = Tempo
playback-help = Zeitlupe und Zeitraffer für den ganzen Raum.
step = Einzelschritt
step-help = Anhalten und einen Takt weitergehen
reset = Einstellungen zurücksetzen
own-room-only = Beispiele, Zeitlupe und Zurücksetzen wirken nur in Raum { $room }.
reset-help = Zurück zu den Einstellungen der Lektion oder zu den Vorgaben

## Instruments

tools = Geräte
close-tool = Schließen: { $tool }
more-tools = Mehr Geräte
fewer-tools = Weniger Geräte
tool-withholds = Was einen verborgenen Wert verraten würde, wird nicht gezeigt
tool-table = Tabelle
tool-table-help = Die gespeicherten Zeilen
tool-graph = Diagramm
tool-graph-help = Ein Messwert über der Zeit oder über einem anderen
tool-readouts = Messwerte
tool-readouts-help = Alles, was das Experiment misst
tool-energy = Energie
tool-energy-help = Ein Balken für jede Energieform
tool-velocity = Geschwindigkeit
tool-velocity-help = Pfeile mit ihrem Betrag
tool-force = Kräfte
tool-force-help = Die Kräfte an jedem Körper
tool-components = Komponenten
tool-components-help = Jede Kraft längs und quer zu Bahn oder Arm, sonst waagerecht und senkrecht
tool-stopwatch = Stoppuhr
tool-stopwatch-help = Sie zählt die Zeit des Experiments
tool-ruler = Lineal
tool-ruler-help = Die Enden rasten an Kugel, Drehpunkt oder Boden ein
tool-protractor = Winkelmesser
tool-protractor-help = Die Punkte rasten an Kugel, Drehpunkt oder Boden ein
grip-label = { $name }: mit den Pfeiltasten bewegen
ruler-zero = Nullpunkt des Lineals
ruler-end = Ende des Lineals
protractor-centre = Scheitel des Winkelmessers
protractor-first = Erster Schenkel des Winkelmessers
protractor-second = Zweiter Schenkel des Winkelmessers
stopwatch-start = Zeit starten
stopwatch-stop = Zeit stoppen
stopwatch-zero = Auf null
time = Zeit
total = Gesamt
in-group = { $group }: { $label }
against = Über
graph-span = Zeige die letzten
graph-choices = Wähle einen Messwert oder mehrere mit gleicher Einheit
some-readouts = { $count } Messwerte
graph-hold = Festhalten
graph-hold-help = Das Diagramm zum Ablesen anhalten
graph-clear = Leeren
plot-label = Diagramm von { $y } über { $x }. Die Pfeiltasten lesen die Punkte ab.
plot-reading = { $series }: { $y } bei { $x }
save-csv = CSV speichern
recorded-rows = Die gespeicherten Zeilen
row-count =
    { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    }
rows-elsewhere = und { $count } in anderen Experimenten
no-rows = „Messen“ speichert die Einstellungen und Messwerte des Moments, den du gerade siehst.
student = Name
column-as-set = { $label }, eingestellt
newer-rows = Neuere
older-rows = Ältere
page = Seite
page-of = Seite { $page } von { $pages }
withdraw-row = Diese Zeile von { $student } zurückziehen
withdraw-title = Diese Zeile zurückziehen?
withdraw = Zurückziehen
keep-row = Behalten

## The teacher's desk

open-lab = Labor öffnen
back-to-desk = Pult
joining-box = Zugang
join-the-lab = Dem Labor beitreten
qr-code = Der Zugangslink als QR-Code
scan-or-open = Scannen oder öffnen
or = oder
type-the-code = und den Code eingeben
address-to-show = Adresse
show-on-full-screen = Groß zeigen
new-code = Code ändern
new-code-help = Wer schon da ist, wird nicht gestört
close-door = Niemanden mehr einlassen
open-door = Wieder einlassen
close-door-help = Neue werden auch mit dem Code abgewiesen
joining-is-closed = Zurzeit kann niemand mehr beitreten
the-lesson = Die Lektion
no-lesson = Keine Lektion
cannot-save = Es lässt sich nichts messen, da der Server nicht speichern kann: { $why }
load-lesson = Lektion laden …
load-lesson-title = Lektion laden
lesson-starts-at-once = Sie beginnt sofort in allen Räumen.
own-files = Eigene Dateien wählen …
own-files-help = Oder eine eigene Lektion mit ihren Experimenten laden, oder ein einzelnes Experiment.
file-too-large = { $file }: Ein Experiment oder eine Lektion hat höchstens { $most } Bytes
file-unreadable = { $file }: Die Datei ist nicht lesbar
new-class = An ihrer Stelle eine neue Klasse beginnen
new-class-warning = Die Klasse wird archiviert, alle werden entlassen, und dieselbe Lektion beginnt in einer neuen Klasse mit neuem Code.
new-class-name = Ihr Name, etwa 9b 12. März
start-class = Beginnen
orders = Anweisungen
orders-go-to = Anweisungen an
changes-go-to = Einstellungen gelten für
all-rooms = Alle Räume
room-alone = Nur Raum { $room }
freeze = Anhalten
unfreeze = Freigeben
freeze-help = Hält alle Experimente und alle Eingaben an
lead = Meiner Ansicht folgen lassen
stop-leading = Ansicht freigeben
you-are-leading = Alle folgen Szene und Kamera
send-to-scene = Zu diesem Experiment schicken
restart-scene = Neu starten
settings-and-locks = Einstellungen und Sperren …
settings-of = Einstellungen und Sperren: { $title }
values-of-room = Gezeigt werden die Werte von Raum { $room }.
values-differ = Die Räume haben verschiedene Werte
access-label = Zugriff der Klasse auf { $label }
access-open = Frei änderbar
access-locked = Gesperrt
access-hidden = Gesperrt und verborgen
access-partly-hidden = Nur in manchen Räumen verborgen
access-partly-locked = Nur in manchen Räumen gesperrt
reveal-title = { $label } der Klasse zeigen?
reveal-warning = Die Klasse sieht dann den bisher verborgenen Wert.
reveal = Zeigen
show-hidden = Verborgene Werte zeigen
conceal-hidden = Werte wieder verbergen
show-hidden-help = Nur auf diesem Bildschirm. Vorsicht mit dem Beamer.
rooms = Räume
nobody-yet = Noch ist niemand beigetreten.
visit = Ansehen
visit-label = Raum { $room } ansehen
room-is-frozen = angehalten
room-is-led = folgt einer Ansicht
teacher = Lehrkraft
teacher-name = Lehrkraft
slow-link = langsam
looking-at = Sieht gerade: { $title }
new-name = Neuer Name
rename = Umbenennen
another-room = Anderer Raum
move = Verschieben
all-follow = Alle Räume dieser Ansicht folgen lassen
kick = Aus der Klasse entfernen
may-come-back = Ein erneuter Beitritt ist möglich
knows-the-code = Der Zugangscode ist bekannt. Ein neuer stört niemanden, der schon da ist.
server-is-open = Der Server verlangt keinen Code.
class-results = Die Ergebnisse der Klasse
rows-of-lesson = Die Lektion, deren Zeilen gezeigt werden
rows-of-scene = Das Experiment, dessen Zeilen gezeigt werden
rows-of-room = Der Raum, dessen Zeilen gezeigt werden
all-lessons = Alle Lektionen
enlarge = Vergrößern
shrink = Zurück zum Pult
no-points = Die Punkte erscheinen, sobald jemand „Messen“ drückt.
point-count =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
points-and-rows =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    } und { $lacking ->
        [one] { $lacking } Zeile
       *[other] { $lacking } Zeilen
    } ohne Punkt
all-points = Alle Punkte
y-axis = Senkrecht
x-axis = Waagerecht
y-form = Die Form der senkrechten Achse
x-form = Die Form der waagerechten Achse
form-plain = unverändert
form-squared = quadriert
form-inverted = Kehrwert
series-for-each = Eine Reihe je
one-series = (nur eine Reihe)
reveal-fit = Ausgleichsgerade zeigen
the-fit = Die Ausgleichsgerade
fit = Steigung { $slope } · Achsenabschnitt { $intercept } · r² { $r2 }
fit-is-flat = waagerecht: Der Wert bleibt { $value }
fit-needs-points = eine Gerade braucht zwei Punkte mit verschiedenem x
add-older-rows =
    { $count ->
        [one] { $count } ältere Zeile
       *[other] { $count } ältere Zeilen
    } laden
loading-older-rows =
    Lade { $count ->
        [one] { $count } ältere Zeile
       *[other] { $count } ältere Zeilen
    }
older-rows-help = Diagramm und Tabelle haben nur die neuesten Zeilen. Der Download hat alle.
download-class = Alle Zeilen herunterladen
download-class-help = Alle Zeilen der Klasse als CSV, mit den verborgenen Werten
downloading = Download: bisher { $megabytes } MB
export-cut = Die Verbindung brach ab, bevor der Download vollständig war
export-failed = Der Download ist unvollständig: { $why }

## The desk: stopping, and when students cannot get in

stop-server = Beenden …
stop-title = physroom beenden?
stop-warning = { $count ->
    [0] Die Zeilen und die Lektion bleiben für das nächste Mal erhalten.
    [one] Eine Person verliert die Verbindung. Die Zeilen und die Lektion bleiben für das nächste Mal erhalten.
   *[other] { $count } Personen verlieren die Verbindung. Die Zeilen und die Lektion bleiben für das nächste Mal erhalten.
}
stop-now = physroom beenden
has-stopped = physroom ist beendet. Dieser Tab kann geschlossen werden.
no-network = Dieser Computer ist in keinem Netz, also erreicht ihn niemand. Verbinde ihn mit dem WLAN der Klasse.
address-changed = Die Adresse dieses Computers hat sich geändert. Wer { $old } geöffnet hat, muss die neue öffnen.
nobody-reached = Noch hat kein anderes Gerät diesen Computer erreicht.
nobody-joined = Noch ist niemand beigetreten.
joining-help = Wenn niemand hereinkommt
help-not-reached = Noch hat kein anderes Gerät diesen Computer erreicht. Probiere den Link auf dem eigenen Handy, und prüfe der Reihe nach:
help-reached = Ein anderes Gerät hat diesen Computer erreicht, der Weg ist also frei. Prüfe den Code, und ob der Zugang geschlossen ist. Lädt die Seite bei jemandem nicht, prüfe Folgendes.
help-network = Dasselbe Netz.
help-network-cure = Die Geräte müssen im WLAN dieses Computers sein, nicht im Mobilfunk oder in einem Gastnetz.
help-firewall = Die Frage der Firewall.
help-firewall-cure = Windows fragt einmal, ob physroom zugelassen wird, vielleicht hinter diesem Fenster. Wurde das abgelehnt oder fehlen dir Administratorrechte, muss jemand mit diesen Rechten physroom in der Windows-Firewall zulassen.
help-public = Ein „öffentliches“ Netz.
help-public-cure = Dort lässt Windows unter Umständen niemanden herein. Stelle dieses WLAN in den Netzwerkeinstellungen auf privat, oder lass physroom auch in öffentlichen Netzen zu.
help-isolation = WLAN, das Geräte trennt.
help-isolation-cure = Das tut es an vielen Schulen. Bitte darum, die Client-Isolation abzuschalten, oder bringe alle in einen Hotspot oder an einen kleinen Router.
help-vpn = Ein VPN.
help-vpn-cure = Schalte es aus, hier und auf den Geräten. Hat das Pult ein Menü mit Adressen, probiere eine andere.
help-no-network = Hilft nichts, verteile die Datei physroom.html. Mit ihr läuft jedes Experiment für eine Person, ganz ohne Netz.

## The page that needs no server

lab-starting = Das Labor wird aufgebaut …
lab-failed = Das Labor kann in diesem Browser nicht laufen: { $why }
lab-in-another-tab = Dieses Labor ist in einem anderen Tab offen, der jetzt seine Zeilen hat.
open-again = Hier wieder öffnen
rows-not-kept = Dieser Browser behält deine Zeilen nicht. Speichere die CSV, bevor du die Seite schließt. ({ $why })
own-name = Ich
lessons-and-files = Lektionen und Dateien
free-exploring = Frei erkunden
own-results = Ergebnisse
no-own-points = Jedes Mal, wenn du „Messen“ drückst, erscheint ein Punkt.
link-to-this = Ein Link zu diesem Experiment, wie es jetzt eingestellt ist
no-link-to-file = Ein Link kann keine eigene Datei enthalten. Gib die Datei selbst weiter.
link-not-followed = Der Link ließ sich nicht befolgen, seine Einstellungen gelten also nicht: { $why }
start-afresh = Von vorn anfangen
erase-warning = Das löscht die Zeilen, Einstellungen und Dateien, die dieser Browser für diesen Link behält.
erase = Löschen
licences = Die Lizenzen der Bibliotheken

## From the server: joining and leaving

server-wrong-key = das ist nicht der Schlüssel dieses Servers
server-needs-code = du brauchst einen Zugangscode: Frage deine Lehrkraft
server-wrong-code = der Zugangscode ist falsch: Frage deine Lehrkraft
server-door-closed = die Lehrkraft lässt niemanden mehr ein
server-server-full = der Server ist voll: Er fasst { $most } Personen
server-too-many-rooms = die Klasse hat schon { $most } Räume: Tritt einem davon bei
server-made-too-many-rooms = du hast { $most } Räume angelegt, mehr geht nicht: Tritt einem vorhandenen bei
server-seat-taken = auf Platz { $seat } in Raum { $room } sitzt { $owner }{ $note }: Wähle einen anderen oder einen beliebigen
server-seat-kept = { " " }(Verbindung verloren, der Platz bleibt zwei Minuten reserviert)
server-name-not-plain = ein Name darf keine Zeilenumbrüche, Tabulatoren oder Steuerzeichen enthalten
server-name-too-long = dieser Name hat { $count } Zeichen: Erlaubt sind höchstens { $most }
server-name-empty = der Name ist leer
server-unknown-name = „{ $typed }“ gibt es hier nicht
server-mistyped-name = „{ $typed }“ gibt es hier nicht: Ist „{ $nearest }“ gemeint?
server-overtaken = ein späterer Beitritt ist an seine Stelle getreten
server-replaced = du bist von anderswo erneut beigetreten
server-kicked-out = die Lehrkraft hat dich aus der Klasse entfernt
server-class-over = die Stunde ist vorbei
server-server-stopped = der Server wurde beendet
server-too-many-joining = mehr als { $most } Verbindungen warten: Versuche es noch einmal
server-too-many-requests = es kamen mehr Anfragen, als bearbeitet werden konnten
server-too-many-messages = es wurden mehr als { $most } Nachrichten pro Sekunde gesendet
server-no-hello = der Server wurde nicht innerhalb von { $seconds } s begrüßt
server-silence = { $seconds } s lang kam nichts an

## From the server: values that it refuses

server-quantity = { $number }{ $unit }
server-choice = { $choice }
server-range = { $least } bis { $most }
server-one-of = { OR($choices) }
server-bad-setting = { $setting }: { $why }. Möglich: { $allowed }
server-bad-speed = Tempo: { $why }
server-too-small = { $value } ist zu klein
server-too-large = { $value } ist zu groß
server-not-whole = { $value } ist keine ganze Zahl
server-out-of-range = { $value } liegt nicht zwischen { $least } und { $most }
server-not-a-choice = „{ $typed }“ steht nicht zur Wahl
server-not-a-number = „{ $typed }“ ist keine Zahl
server-not-a-number-in = „{ $typed }“ ist keine Zahl in { $unit }
server-not-finite = „{ $typed }“ ist keine endliche Zahl
server-ambiguous-number = „{ $typed }“ ist mehrdeutig: Schreibe { $whole }.{ $rest } oder { $whole }{ $rest }
server-setting-at = { $setting } { $value }
server-values-refused = { $values } { $why }
server-use-instead = { $why }. Möglich: { $allowed }
server-scene-refused = das Experiment { $why }: Nimm weniger oder setze es in einem anderen Raum zurück
server-preset-refused = dieses Beispiel { $why }
server-reset-refused = das Zurücksetzen bei diesen gesperrten Einstellungen { $why }
server-needs-particles = braucht { $wanted } Teilchen, aber die anderen Räume lassen nur { $left } von { $most } übrig
server-pivots-too-close = brächte die Aufhängungen der Stäbe { $first } und { $second } näher als drei Radien zusammen
server-rods-overlap-at-start = ließe die Stäbe { $first } und { $second } am Anfang überlappen
server-rods-overlap-now = ließe die Stäbe { $first } und { $second } jetzt überlappen
server-would-not-do = geht nicht: Versuche einen anderen Wert
server-would-not-do-as = geht nicht: { $cause } ({ $file }:{ $line })

## From the server: what is not allowed

server-locked = die Lehrkraft hat { $setting } gesperrt
server-owned = { $setting } gehört { $owner }
server-only-owner = das kann nur { $owner }
server-preset-locked = { $why }, und dieses Beispiel würde das ändern
server-preset-owned = { $why }, und dieses Beispiel würde das ändern
server-room-frozen = die Lehrkraft hat diesen Raum angehalten
server-spectator-changes = ohne Platz kannst du nur zusehen: Nimm einen Platz, um etwas zu ändern
server-spectator-records = ohne Platz kannst du nur zusehen: Nimm einen Platz, um zu messen
server-must-follow = die Lehrkraft lässt dich { $name } folgen
server-viewer-gone = diese Person ist nicht in diesem Raum
server-teacher-only = das kann nur die Lehrkraft mit ihrem Schlüssel

## From the server: what someone did. Each deed follows their name.

server-deed = { $by } { $deed }
server-deed-in-scene = { $by } { $deed } ({ $scene }){ $note }
server-set = hat { $values } gesetzt
server-setting-to = { $setting } auf { $value }
server-hidden-value = einen verborgenen Wert
server-changed = hat { $count } Einstellungen geändert
server-set-speed = hat das Tempo auf { $speed }× gesetzt
server-chose = hat „{ $preset }“ gewählt
server-pressed = hat „{ $action }“ gedrückt
server-dragged = hat etwas verschoben: { $thing }
server-started = hat das Experiment gestartet
server-paused = hat das Experiment angehalten
server-stepped = ist einen Schritt weitergegangen
server-restarted = hat das Experiment neu gestartet
server-reset = hat das Experiment zurückgesetzt
server-did-lock = hat { $settings } gesperrt
server-did-unlock = hat { $settings } entsperrt
server-did-hide = hat { $settings } verborgen
server-did-reveal = hat { $settings } aufgedeckt
server-every-setting = alle Einstellungen
server-some-settings = { $count } Einstellungen

## From the server: why a run ended

server-finished = der Versuch ist beendet: { $why }
server-stopped = das Experiment wurde gestoppt: { $why }
server-scene-stopped = das Experiment wurde gestoppt: { $why }
server-key-failed = eine Taste konnte es nicht starten: { $why }
server-scene-error = Es trat ein Fehler auf, der im Protokoll des Servers steht
server-overflowed = Die Zahlen wurden zu groß
server-force-not-finite = Die Kraft { $name } ist keine endliche Zahl
server-readout-not-finite = Der Messwert { $name } ist keine endliche Zahl
server-condition-not-number = Eine Bedingung vergleicht etwas, das keine Zahl ist
server-jammed = Der Mechanismus klemmt. Keine Kräfte passen zu allen Kontakten, Seilen und Reibungen
server-endless = Die Stöße oder das Haften und Gleiten würden nie enden
server-entangled = Zu viele Teile wirken gleichzeitig aufeinander
server-too-stiff = Es ändert sich zu schnell. Suche nach einer sehr harten Feder, einem sehr leichten Körper, gespannten Verbindungen in gerader Linie oder einer ständig umschaltenden Kraft
server-rope-used-up = Das Seil ist an einer Rolle zu Ende

## From the server: rows

server-recorded = Gespeichert
server-recorded-incomplete = Gespeichert, aber { $readout } ist noch nicht gemessen
server-withdrawn = Zurückgezogen
server-not-saved = { $outcome }, weil der Server nicht speichern kann: { $why }. Sag es deiner Lehrkraft
server-not-recorded = nicht gespeichert
server-not-withdrawn = nicht zurückgezogen
server-moment-gone = nicht gespeichert, weil der Server diesen Moment nicht mehr hat: Miss noch einmal
server-student-rows-full = nicht gespeichert, weil du schon { $most } Zeilen hast: Zieh einige zurück
server-class-rows-full = nicht gespeichert, weil die Klasse schon { $most } Zeilen hat
server-no-such-row = diese Zeile hast du in dieser Klasse nicht
server-other-class = nur die Lehrkraft sieht die Zeilen einer anderen Klasse
server-unreadable = der Server kann die Daten der Klasse nicht lesen: { $why }
server-disk-busy = die Festplatte des Servers kommt nicht nach: Versuche es noch einmal
server-export-running = ein Download läuft noch

## From the server: the teacher's orders

server-in-all-rooms = Alle Räume: { $done }
server-in-room = Raum { $room }: { $done }
server-refused-in-room = in Raum { $room }: { $why }
server-two-things = { $first }; { $second }
server-done-unsaved = { $done } (geht aber bei einem Neustart verloren, weil der Server nicht speichern kann: { $why })
server-stopped-some = , aber das hat es in manchen Räumen gestoppt
server-frozen = angehalten
server-unfrozen = freigegeben
server-restarted-scene = { $scene } neu gestartet
server-restarted-all = alle Experimente neu gestartet
server-sent = zu „{ $scene }“ geschickt
server-following = die Ansicht folgt { $name }
server-unfollowed = die Ansicht ist frei
server-reveal-first = { $setting } ist verborgen: Bitte zuerst aufdecken
server-cannot-hide = { $setting } ist im Bild zu sehen und lässt sich nur sperren, nicht verbergen
server-no-such-room = Raum { $room } gibt es nicht mehr
server-nobody-numbered = diese Person ist nicht mehr da
server-room-full = in Raum { $room } ist kein Platz frei
server-moved = { $name } ist jetzt in Raum { $room }{ $seat }
server-in-seat = , Platz { $seat }
server-renamed = { $old } heißt jetzt { $name }
server-kicked = { $name } wurde aus der Klasse entfernt
server-cannot-kick-teacher = eine Lehrkraft kann nicht entfernt werden
server-no-code = dieser Server verlangt keinen Code: Bitte „Niemanden mehr einlassen“ wählen
server-new-code = der Zugangscode ist jetzt { $code }
server-closed-door = jetzt kann niemand mehr beitreten
server-opened-door = der Beitritt ist wieder möglich
server-class-exists = eine Klasse { $name } gab es schon: Bitte das Datum anhängen
server-started-class = die Klasse { $name } hat begonnen
server-started-lesson = die Lektion „{ $title }“ hat begonnen
server-and-shelved =
    { $done }, und { $count ->
        [one] ihr Experiment wurde
       *[other] ihre { $count } Experimente wurden
    } abgelegt
server-choose-one = bitte eine Lektion mit ihren Experimenten oder ein einzelnes Experiment wählen
server-too-many-files = es lassen sich höchstens { $most } Dateien auf einmal senden
server-still-reading = der Server liest noch die letzten Dateien: Bitte noch einmal versuchen
server-built-in-name = { $file }: { $scene } ist ein eingebautes Experiment. Bitte die Datei umbenennen
server-shelf-full = es passen nur { $most } eigene Dateien dieser Art: Bitte zuerst eine entfernen
server-not-utf8 = { $file }, Zeile { $line }: Das ist kein UTF-8-Text. Bitte als UTF-8 speichern
server-file-mistake = { $file }, Zeile { $line }: { $cause }

## Classes, students and teachers

choose-your-name = Wähle deinen Namen
joined-before = Ich war schon in dieser Klasse
personal-code = Persönlicher Code
personal-code-hint = sechs Buchstaben und Ziffern
your-personal-code = Dein persönlicher Code ist
personal-code-help = Schreib ihn auf. Damit machst du auf einem anderen Gerät oder nach dem Verlassen als du selbst weiter. Deine Lehrkraft kann ihn nachsehen.
leave-and-forget = Verlassen und mich hier vergessen
cancel = Abbrechen
class = Klasse
class-of = { $name } ({ $teacher })
classes = Klassen
classes-button = Klassen …
all-classes = Alle Klassen
join-class = Der Klasse { $name } beitreten
no-class-yet = Du hast noch keine Klasse. Lege eine an: Sie bekommt einen eigenen Zugangscode.
add-class-name = Name einer neuen Klasse, etwa 9b
add-class = Klasse anlegen
class-figures =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }, { $present } gerade da
manage = Verwalten …
manage-label = Verwalten … { $name }
shared-with = Geteilt mit
archived-classes = Archiviert ({ $count })
archive-class = Klasse archivieren …
archive-warning = Dann kann niemand mehr beitreten, und wer gerade da ist ({ $count }), wird entlassen. Die Zeilen bleiben erhalten, und du kannst sie wieder öffnen.
archive-now = Archivieren
class-is-archived = Diese Klasse ist archiviert, also kann ihr niemand beitreten.
reopen-class = Klasse wieder öffnen
delete-class = Klasse löschen …
delete-class-warning = Das löscht { $name } mit allen Personen und Zeilen. Es lässt sich nicht rückgängig machen.
delete-for-good = Endgültig löschen
students-button = Lernende …
students-of = Die Lernenden von { $name }
all-students = Alle Lernenden
students-help = Wähle eine Person, um ihren persönlichen Code zu sehen oder sie umzubenennen, zusammenzuführen oder zu löschen.
student-numbered = { $name } (Nr. { $id })
no-name = Ohne Namen
student-here = gerade da
student-not-yet = noch nicht beigetreten
save-codes = Persönliche Codes als CSV speichern
class-list = Klassenliste einfügen
class-list-help = Kopiere die Namen aus deiner Tabelle, eine Person pro Zeile. Alle wählen dann ihren Namen aus.
class-list-too-large = Das ist zu viel Text: Kopiere nur die Spalten mit den Namen
add-names = Diese Namen hinzufügen
drop-class-list = Namen wieder eintippen lassen
new-personal-code = Neuer persönlicher Code …
new-personal-code-warning = Das meldet die Person auf allen Geräten ab. Mit dem neuen Code kommt sie zurück und behält ihre Zeilen.
new-personal-code-now = Den Code ändern
same-student-as = Ist dieselbe Person wie
nobody-else = (niemand sonst)
merge = Beide zusammenführen …
merge-warning = Die Zeilen und Geräte von { $gone } gehen an { $kept }; von dort bleiben Name und persönlicher Code. Es lässt sich nicht rückgängig machen.
merge-now = Zusammenführen
delete-student = Person löschen …
delete-student-warning = Das löscht { $name } mit allen Zeilen. Es lässt sich nicht rückgängig machen. In den täglichen Sicherungen des Servers bleiben sie noch sieben Tage.
group-size = Gruppengröße
groups-of =
    { $size ->
        [1] Einzeln
       *[other] Gruppen zu { $size }
    }
shuffle = Mischen
shuffle-help = Zufällig neue Gruppen bilden
a-new-room = Ein neuer Raum
this-server-button = Server …
this-server = Dieser Server
teachers = Lehrkräfte
add-teacher-name = Name einer Lehrkraft
add-teacher = Lehrkraft hinzufügen
key-of = Gib { $name } diesen Schlüssel jetzt, denn er wird nicht noch einmal gezeigt:
new-key = Neuer Schlüssel …
new-key-warning = Der bisherige Schlüssel von { $name } gilt dann sofort nicht mehr.
new-key-now = Neuen Schlüssel erzeugen
remove-teacher = Entfernen …
remove-teacher-warning = { $name } kann sich dann nicht mehr anmelden. Die Klassen gehen an dich.
remove-teacher-now = Lehrkraft entfernen
backup = Sicherung
backup-help = Eine Datei mit den Klassen, Lernenden und Zeilen aller Lehrkräfte. Halte sie vertraulich. Um zu ihr zurückzukehren, beende den Server, führe ihn einmal mit --restore und dieser Datei aus, und starte ihn wieder.
download-backup = Sicherung herunterladen
notice-read = Gelesen

## From the server: classes, students, teachers and its file

server-choose-name = diese Klasse hat eine Liste: Wähle deinen Namen daraus
server-name-taken = { $name } war schon da: Gib deinen persönlichen Code ein. Deine Lehrkraft kann ihn nachsehen
server-wrong-personal-code = diesen persönlichen Code gibt es in dieser Klasse nicht: Frage deine Lehrkraft nach deinem
server-too-many-guesses = es wurden zu viele falsche persönliche Codes versucht: Versuche es gleich noch einmal
server-personal-code-changed = dein persönlicher Code wurde geändert: Frage deine Lehrkraft nach dem neuen
server-class-full = die Klasse hat schon { $most } Personen, mehr geht nicht
server-out-of-files = der Server ist voll: Sein Limit für offene Dateien lässt { $most } Personen zu
server-server-reloading = der Server liest seine Klassen ein
server-key-void = dein Schlüssel gilt nicht mehr: Frage die Verwaltung des Servers
server-administrator-only = das kann nur die Verwaltung mit dem Schlüssel des Servers
server-owner-only = das kann nur { $owner }, denn dorthin gehört diese Klasse
server-no-class = du hast noch keine Klasse: Lege eine an
server-class-gone = diese Klasse wurde gelöscht oder ist nicht deine
server-class-is-archived = diese Klasse ist archiviert: Öffne sie zuerst wieder
server-last-class = der Server braucht diese Klasse: Benenne sie um, oder beginne zuerst an ihrer Stelle eine neue
server-too-many-classes = der Server hat schon { $most } Klassen: Lösche eine alte
server-added-class = die Klasse { $name } wurde angelegt
server-archived-class = die Klasse { $name } wurde archiviert
server-reopened-class = die Klasse { $name } ist wieder offen
server-deleted-class = die Klasse { $name } wurde mit allen Zeilen gelöscht
server-lesson-ended = ihre Lektion ist beendet, weil eine ihrer Szenen im Regal fehlt
server-always-shared = { $teacher } hat immer Zugang zu dieser Klasse
server-shared-class = { $name } ist jetzt mit { $teacher } geteilt
server-unshared-class = { $name } ist nicht mehr mit { $teacher } geteilt
server-teacher-exists = eine Lehrkraft { $name } gibt es schon
server-too-many-teachers = der Server hat schon { $most } Lehrkräfte
server-added-teacher = { $name } wurde hinzugefügt
server-new-teacher-key = { $name } hat einen neuen Schlüssel
server-removed-teacher = { $name } wurde entfernt; die Klassen gehören jetzt dir
server-no-such-student = die Klasse hat niemanden mit der Nummer { $id }
server-student-away = diese Person ist gerade nicht in der Klasse
server-name-listed = { $name } steht schon auf der Klassenliste: Führe beide zusammen oder wähle einen anderen Namen
server-merge-same = wähle zwei verschiedene Personen
server-merged = { $gone } wurde mit { $kept } zusammengeführt
server-deleted-student = Nr. { $id } wurde mit allen Zeilen und Antworten gelöscht
server-new-personal-code = { $name } hat einen neuen persönlichen Code
server-listed = Namen auf der Klassenliste: { $total }, davon neu: { $added }
server-unlisted = alle tippen ihren Namen jetzt selbst ein
server-list-empty = die Liste enthält keine Namen: Schreibe jeden in eine eigene Zeile
server-list-too-long = eine Klassenliste fasst höchstens { $most } Namen
server-in-line = Zeile { $line }: { $why }
server-groups-of-one = alle haben jetzt einen eigenen Versuch
server-groups-of = die Gruppen haben bis zu { $size } Personen
server-shuffled = die Gruppen wurden gemischt
server-file-was-empty = Die Datei class.sqlite war am { $day } leer oder fehlte, also hat der Server eine neue begonnen. Wenn sie deine Klassen enthalten sollte, stelle eine Sicherung wieder her.
server-file-was-damaged = Die Datei class.sqlite war am { $day } beschädigt; alles Lesbare wurde in eine neue Datei kopiert. Unlesbare Zeilen: { $lost }. Zeilen, denen Werte fehlen: { $incomplete }. Auch Antworten, Punkte, Lehrkräfte, Klassen, Lektionen oder persönliche Codes können verloren sein. Prüfe sie, und stelle eine tägliche Sicherung wieder her, wenn viel fehlt. Die beschädigte Datei bleibt als { $file } erhalten.
server-file-was-removed = Die Datei class.sqlite wurde am { $day } bei laufendem Server gelöscht oder ersetzt, also hat der Server sie neu geschrieben. Keine Zeile ging verloren.

## The worksheet

worksheet = Arbeitsblatt
the-steps = Die Schritte
step-numbered = Schritt { $step }
step-titled = Schritt { $step }: { $title }
step-done = Schritt { $step }: { $title }, erledigt
previous-step = Zurück
next-step = Nächster Schritt
held-at-step = Deine Lehrkraft hält die Klasse bei Schritt { $step }
predict-to-run = Gib deine Vorhersage ab, dann kannst du starten.
awaiting-prediction = Ihr könnt starten, sobald auch { $name } eine Vorhersage abgegeben hat.
apparatus-in-use = Der Versuch ist für den Schritt aufgebaut, bei dem { $name } ist. Er ändert sich, wenn ihr beide hier seid.
set-up-for-me = Jetzt für meinen Schritt aufbauen
step-is-elsewhere = Dieser Schritt gehört zu einem anderen Experiment: { $scene }.
go-to-scene = Dorthin wechseln
ask-for-help = Um Hilfe bitten
help-asked = Hilfe ist angefragt
work-saved = Alles gesichert
work-kept-here = Bleibt auf diesem Gerät, bis die Verbindung wieder steht
leave-unsaved-work = Ein Teil deiner Arbeit hat den Server nicht erreicht. Wenn du jetzt gehst, geht er verloren.
part-not-loaded = Dieser Teil der Seite ist nicht angekommen. Deine Arbeit bleibt erhalten.
hand-in = Abgeben
hand-in-again = Erneut abgeben
tries =
    { $count ->
        [one] Ein Versuch
       *[other] { $count } Versuche
    }
verdict-right = Richtig!
verdict-wrong =
    { $count ->
        [one] Nicht richtig. Du hast noch einen Versuch.
       *[other] Nicht richtig. Du hast noch { $count } Versuche.
    }
verdict-out-of-tries = Nicht richtig, und das war dein letzter Versuch.
verdict-not-as-predicted = So kommt es nicht. Siehst du, warum?
verdict-predicted = Deine Vorhersage ist abgegeben. Sieh nun, was passiert.
verdict-handed-in = Abgegeben.
verdict-marked = Punkte: { $points } von { $most }
the-answer-is = Die Lösung:
sketch-pad = Deine Skizze. Zeichne darauf oder nimm die Pfeiltasten.
sketch-hint = Zeichne deine Linie in die Achsen.
sketch-again = Neu zeichnen
sketch-and-line = Gestrichelt ist die Vorhersage, durchgezogen der wirkliche Verlauf.
sketch-and-points = Gestrichelt ist die Vorhersage, die Punkte sind die gemessenen Zeilen.
chart-label = Ein Diagramm von { $y } über { $x }
report = Protokoll
see-report = Dein Protokoll ansehen
print = Drucken oder als PDF speichern
back-to-lab = Zurück zum Experiment
measurements-of = Messungen: { $scene }
not-handed-in = nicht abgegeben
no-answer = keine Antwort

## A student's own table and graph

workbench = Tabelle und Diagramm
workbench-empty = Hier sind noch keine Zeilen. Geh zurück zum Experiment und drücke auf Messen.
your-table = Deine Tabelle
whose-rows = Wessen Zeilen
scope-mine = Meine Zeilen
scope-room = Zeilen meines Raums
scope-class = Zeilen der Klasse
which-step = Der Schritt, dessen Zeilen gezeigt werden
rows-from-step = Ab Schritt { $step }: { $title }
all-steps = Alle Schritte
mean-of-repeats = Mittelwert der Wiederholungen
repeats = Anzahl
all-columns = Alle Spalten
newest-rows-only = Die Tabelle zeigt die neuesten { $shown } von { $count } Zeilen, das Diagramm alle.
withdraw-numbered = Zeile { $row } zurückziehen
cell-label = { $column }, Zeile { $row }
add-column = Spalte hinzufügen
add-this-column = Hinzufügen
change-column = Spalte ändern
edit-column = Spalte { $name } ändern
save-column = Speichern
remove-column = Spalte entfernen
column-calculated = Berechnet
column-typed = Eingetippt
formula = Formel
formula-help = Nimm die Namen oben, mit + - * / ^, sqrt, sin, cos, tan, ln und pi. Jeder Wert wird zuerst in Meter, Kilogramm, Sekunden und Bogenmaß umgerechnet.
column-name = Name
column-name-optional = Name, falls eine andere Formel sie braucht
unit = Einheit
unit-none = Keine
unit-automatic = Aus der Formel
unit-from-formula = Aus der Formel: { $unit }
column-name-unfit = ein Name ist ein Buchstabe von a bis z, dann bis zu 23 Buchstaben oder Ziffern. Er darf keine Funktion sein, und nicht pi
column-name-taken = eine Spalte { $name } gibt es schon
columns-full = du kannst höchstens { $most } Spalten hinzufügen: Entferne zuerst eine
notebook-full = Tabelle und Diagramm sind zu groß zum Sichern: Entferne eine Spalte
formula-unknown-name = es gibt keine Spalte namens „{ $name }“: Nimm die Namen der Spalten und lass Einheiten weg
formula-ambiguous = das lässt sich zweifach lesen: Setze den Teiler in Klammern oder schreibe das *
units-do-not-match = Die Einheiten dieser Formel passen nicht zusammen, also prüfe sie. Die Spalte bekommt keine Einheit.
formula-unreadable = die Formel ist nicht lesbar: Prüfe die Klammern, und ob jedes Zeichen auf beiden Seiten einen Wert hat
formula-too-long = eine Formel hat höchstens { $most } Zeichen
fit-menu = Anpassung
fit-none = Keine
fit-proportional = Proportional (durch den Ursprung)
fit-linear = Linear
fit-quadratic = Quadratisch
fit-power = Potenz
fit-exponential = Exponentiell
slope-letter = Steigung A
intercept-letter = Achsenabschnitt B
curve-needs-points =
    { $count ->
        [one] diese Anpassung braucht einen Punkt neben der senkrechten Achse
       *[other] diese Anpassung braucht { $count } waagerecht verschiedene Punkte
    }
power-needs-positive = für eine Potenz muss jeder waagerechte Wert größer als 0 sein
curve-not-found = keine Kurve dieser Art passt zu diesen Punkten
hand-line = Eigene Gerade
hand-line-result = Deine Gerade: Steigung { $slope }, Achsenabschnitt { $intercept }
line-grip = Ende { $end } deiner Geraden. Zieh es oder nimm die Pfeiltasten.
error-bars = Fehlerbalken
y-error = Senkrecht ±
x-error = Waagerecht ±
error-bars-help = Gib einen Betrag ein, etwa 0,02 oder 2%. Ohne ihn zeigt Mittelwert der Wiederholungen den Standardfehler.
residuals = Residuen
residual = Residuum
residuals-need-fit = Wähle zuerst eine Anpassung oder zeichne eine eigene Gerade
show-origin = Ursprung zeigen
graph-slope = Steigung
graph-area = Fläche
graph-slope-help = Drücke auf die Linie oder gib eine Zeit ein.
graph-area-help = Zieh über das Diagramm oder gib zwei Zeiten ein.
slope-result = Steigung { $slope } bei { $time } s
area-result = Fläche { $area }
at-time = Bei (s)
from-time = Von (s)
to-time = Bis (s)
measure-needs-time = Dafür braucht es ein Diagramm über der Zeit

## The class's work, on the desk

class-work = Die Arbeit der Klasse
work-progress = Fortschritt
work-answers = Antworten
work-graphs = Diagramme der Klasse
work-rows = Gemessene Zeilen
no-work-yet = Wer beitritt, erscheint hier.
pace = Tempo
pace-free = Jede Person im eigenen
hold-at = Bei Schritt { $step } halten: { $title }
gather = Alle bringen zu …
share-rows = Zeilen der Klasse teilen
share-rows-help = So lassen sich auch die Zeilen anderer Räume auftragen, ohne Namen
state-none = nicht begonnen
state-drafted = schreibt
state-handed-in = abgegeben
state-right = richtig
state-partly-right = teils richtig
state-wrong = bisher falsch
state-out-of-tries = keine Versuche mehr
step-passed = weiter
rows-recorded = Zeilen (Raum)
is-here = bei diesem Schritt
see-answers = Die Antworten ansehen
points-of = Punkte von { $most }
attention = Zu beachten
wants-help = Braucht Hilfe
help-wanted-by = Bitten um Hilfe: { $names }
helped-label = { $name } braucht Hilfe. Danach hier drücken.
idle-for = seit { $minutes } min untätig
in-another-scene = in { $scene }
question = Frage
answer = Antwort
answered-count = Abgegeben: { $count } von { $all }
graph-count = Mit Diagramm: { $count } von { $all }
tries-used =
    { $count ->
        [one] ein Versuch
       *[other] { $count } Versuche
    }
students-axis = Anzahl
off-by = Abweichung von der Lösung ihres Raums (%)
off-by-percent = Abweichung { $percent } %
far-outside =
    { $count ->
        [one] Eine weitere liegt weit außerhalb.
       *[other] { $count } weitere liegen weit außerhalb.
    }
mark-label = Punkte für { $name }
mark-none = Nicht bewertet
mark-by-key = Laut Lösung
project = Projizieren
project-help = Zeigt die angekreuzten Arbeiten, sonst die Übersicht, bildschirmfüllend und ohne Namen
project-label = Die Arbeit von { $name } projizieren
choose-to-project = Zuerst die Diagramme ankreuzen
class-answers = Was die Klasse geantwortet hat
class-graphs = Diagramme aus der Klasse
reveal-answer = Diese Lösung aufdecken
reveal-answer-warning = Alle sehen dann die Lösung, und niemand kann diese Frage mehr abgeben.
reopen-question = Lösung verbergen und wieder öffnen
reveal-now = Jetzt aufdecken
reveal-all = Alle Lösungen aufdecken
reveal-all-warning = Alle sehen dann die Lösungen, und niemand kann mehr abgeben.
reopen-all = Alle Lösungen verbergen
download-answers = Antworten herunterladen
download-gradebook = Punkteliste herunterladen
download-work-help = Als CSV, für alle Lektionen dieser Klasse

## The shelf of lessons

written-by-model = Ein Sprachmodell hat die mitgelieferten Aufgaben geschrieben, auf Englisch. Sie sind mit keiner Klasse erprobt, darum lohnt sich zuerst die Vorschau.
other-lessons = Weitere Lektionen
course-week = Woche { $week }
step-count =
    { $count ->
        [one] ein Schritt
       *[other] { $count } Schritte
    }
load = Laden
load-this = Laden: { $title }
build-your-own = Selbst bauen
save-as-lesson = Als Lektion speichern
builder-shows-hidden = Der Baukasten zeigt verborgene Werte. Denk an den Beamer.
edit-lesson = Bearbeiten
edit-lesson-named = Bearbeiten: { $title }
preview = Vorschau
preview-of = Vorschau: { $title }
preview-help = Aus Sicht der Lernenden ausprobieren. Keine Klasse wird gestört.
preview-student = Testperson
preview-note = Eine Vorschau aus Sicht der Lernenden. Nichts davon wird gespeichert.
notes = Hinweise
notes-of = Hinweise: { $title }
notes-help = Ziel, Zeitplan und Lösungen. Nicht für den Projektor.
no-notes = Diese Lektion hat keine Hinweise.

## What the server says of worksheets

server-not-a-sketch = eine Skizze ist eine Linie aus 2 bis { $most } Punkten: Zeichne eine längere
server-answer-empty = es gibt noch keine Antwort zum Abgeben
server-no-answer-here = mit diesen Einstellungen hat die Frage keine Lösung: Ändere sie oder setze sie zurück
server-right-already = das hast du schon richtig
server-marked-already = deine Lehrkraft hat das bewertet, darum bleibt es so
server-no-tries-left = du hast keine Versuche mehr, deine letzte Antwort gilt
server-answer-revealed = die Lehrkraft hat die Lösung aufgedeckt, darum lässt sich nichts mehr abgeben
server-wants-no-unit = das ist eine reine Zahl: Lass „{ $typed }“ weg
server-unknown-unit = „{ $typed }“ ist hier keine bekannte Einheit: Nimm { $unit } oder eine andere dieser Art
server-other-kind-of-unit = „{ $typed }“ ist die Einheit einer anderen Größe: Nimm { $unit } oder eine andere dieser Art
server-predict-first = gib zuerst deine Vorhersage ab
server-awaits-prediction = warte auf die Vorhersage von { $name }
server-started-preview = Vorschau gestartet
server-class-runs-free = alle arbeiten im eigenen Tempo
server-held-class = die Klasse wird bei Schritt { $step } gehalten
server-gathered-class = alle sind bei Schritt { $step }
server-no-questions = diese Lektion hat keine Fragen
server-revealed-all = alle Lösungen sind aufgedeckt
server-concealed-all = alle Fragen sind wieder offen
server-revealed-answer = die Lösung zu „{ $question }“ ist aufgedeckt
server-concealed-answer = „{ $question }“ ist wieder offen
server-marked = bewertet: { $points } von { $most }
server-unmarked = die Bewertung ist entfernt
server-shared-rows = alle können die Zeilen der ganzen Klasse auftragen
server-unshared-rows = alle sehen nur die Zeilen ihres Raums
server-no-such-step = die Lektion hat { $count } Schritte
server-students-only = nur Lernende haben ein Arbeitsblatt
server-lesson-over = nicht gesichert, da die Klasse zu einer anderen Lektion gewechselt hat
server-class-held = die Lehrkraft hält die Klasse bei Schritt { $step }
server-predict-before-going-on = gib zuerst deine Vorhersage in Schritt { $step } ab
server-spectator-answers = wer zuschaut, antwortet nicht: Nimm dafür einen Platz
server-answer-too-long = eine Antwort hat höchstens { $most } Zeichen
server-work-not-saved = noch nicht gesichert
server-typed-columns-full = eine Zeile hat höchstens { $row } eingetippte Spalten, eine Klasse { $class } Namen dafür
