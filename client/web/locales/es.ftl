# Spanish. A language model wrote this translation of en.ftl, and no native speaker has checked it.

## Joining

tagline = Un laboratorio de física para toda la clase
your-name = Tu nombre
join-code = Código de acceso
join-code-hint = si te han dado uno
choose-place = Elegir sala o puesto
room = Sala
room-hint = la siguiente con sitio
seat = Puesto
seat-any = Cualquiera
seat-none = Ninguno: solo mirar
join = Entrar
joining = Entrando…
waiting-for-server = Esperando la respuesta de { $host }.
the-scenes = Los experimentos
desk = Mesa del docente
open-desk = Abrir la mesa
join-as-student = Entrar como estudiante
teacher-key = Clave del docente
teacher-key-hint = Pídesela a quien administra el servidor; la suya está en el archivo teacher-key de la carpeta de datos. En tu propio ordenador, inicia physroom otra vez: la mesa se abre sola.
ticket-refused = Ese enlace ya se usó o es demasiado antiguo. Inicia physroom otra vez para abrir la mesa.
in-another-tab = El laboratorio está abierto en otra pestaña o en otro dispositivo. Entra aquí para seguir en esta.

## The link to the server

link-unreachable = no se puede contactar con el servidor: comprueba la red y que esté en marcha
link-blocked = el servidor responde, pero esta red o este navegador bloquea la conexión en directo (WebSocket)
link-lost = se perdió la conexión
link-silent = el servidor no responde
link-no-answer = no llegó respuesta del servidor
link-nonsense = el servidor envió algo ilegible ({ $detail })
link-rejoining = Intentando volver: { $why }
link-is-good = La conexión es buena
link-is-slow = La conexión es lenta
link-is-down = No hay conexión
round-trip = Ida y vuelta
snapshots-skipped = Imágenes omitidas
drawing-delay = Retraso del dibujo
offline = Ahora no se puede contactar con el servidor
answer-lost = Se perdió la conexión antes de la respuesta
request-too-large = Es demasiado para enviarlo de una vez
asking-server = Un momento…
record-offline = No se anotó: el servidor lleva más de un minuto inaccesible
record-unconfirmed = No se anotó: el servidor aún no ha confirmado las últimas filas
rows-lost =
    { $count ->
        [one] No se pudo anotar tu última fila
       *[other] No se pudieron anotar tus últimas { $count } filas
    }: el servidor lleva más de un minuto inaccesible
rows-maybe-lost =
    Quizá no se { $count ->
        [one] anotó tu última fila
       *[other] anotaron tus últimas { $count } filas
    }: el servidor lleva más de un minuto inaccesible
ended-with-unsaved-row = { $why }. Puede que lo último que anotaste no se haya guardado

## Options

close = Cerrar
options = Idioma y pantalla
language = Idioma
language-of-browser = El del navegador
language-failed = No se pudo descargar ese idioma del servidor
translation-note = Esta traducción la escribió un modelo de lenguaje.
theme = Tema
theme-of-system = El del sistema
theme-light = Claro
theme-dark = Oscuro
text-size = Tamaño del texto
text-usual = Normal
text-large = Grande
text-projector = Para proyector
csv-kind = Archivos CSV
csv-commas = 1.5, 2.5 (comas)
csv-semicolons = 1,5; 2,5 (punto y coma)
play-sounds = Reproducir sonidos
picture-colours = Colores de la imagen
background = Fondo
foreground = Primer plano
exchange-colours = Intercambiarlos
usual-colours = Colores habituales
physics-of-scenes = La física de cada experimento (en inglés)

## The room

the-scene = El experimento
scene-menu = Experimento: { $title }
choose-scene = Elige un experimento
other-scenes = Más
others-here = { $count } de tu sala
room-named = Sala { $room }
free-seat = libre
you = tú
away = ausente
watching = { $count } mirando
follow = Ver su vista
follow-label = Ver su vista: { $name }
follow-help = Tu experimento y tu cámara siguen a los suyos
leave = Salir
leave-title = ¿Salir ahora?
leave-warning =
    El servidor aún no ha confirmado { $count ->
        [one] { $count } fila, que podría
       *[other] { $count } filas, que podrían
    } perderse.
leave-anyway = Salir de todos modos
picture-label = { $title }. Intro lo inicia, las flechas lo giran, y más y menos acercan y alejan.
no-webgl = Este navegador no puede dibujar el experimento porque WebGL 2 está desactivado. Los ajustes, las lecturas y las gráficas funcionan.
banner-ready = Listo
banner-paused = En pausa
banner-finished = Terminado
banner-failed = Detenido: pulsa Reiniciar
banner-frozen = Congelado por el docente
banner-slowed = Servidor ocupado: { $percent } % de velocidad
hint-drag = Arrastra: { $thing }
hint-start = Pulsa Iniciar
hint-drag-or-start = Arrastra: { $thing }. O pulsa Iniciar
hint-hold = Mantén pulsado un botón de abajo
hint-turn = Arrastra la imagen para girarla
hint-watching = Estás mirando
hint-following = Estás siguiendo a { $name }
reset-view = Vista inicial
handle-label = { $thing }: se mueve con las flechas. Intro lo suelta.
handle-focused = Se mueve con las flechas
handle-held = Intro lo suelta
keys = Teclas del experimento: mantén una pulsada
own-key = { $action }: lo tuyo
space-key = Espacio
start = Iniciar
pause = Pausa
restart = Reiniciar
restart-help = Empezar de nuevo con estos ajustes
record = Anotar
record-help = Guardar los ajustes y las lecturas de este instante en una fila
saving = Guardando…
show-panel = Mostrar panel
hide-panel = Ocultar panel

## Settings

settings = Ajustes
presets = Ejemplos
try = Prueba
on = sí
off = no
yours = tuyo
owners = de { $owner }
belongs-to = Eso es de { $owner }
locked-by-teacher = Bloqueado por el docente
hidden-by-teacher = El docente ha ocultado este valor: calcúlalo
hidden-from-screen = Oculto también aquí, hasta que pulses Mostrar valores ocultos
work-it-out = oculto: calcúlalo
set-by-teacher = Fijado por el docente ({ $count })
setting-range = De { $least } a { $most }.
slider-label = Deslizador de { $label }
slow-motion = Cámara lenta
playback = Reproducción
playback-help = Cámara lenta y rápida, para toda la sala.
step = Avanzar un paso
step-help = Pausar y avanzar un instante
reset = Restablecer los ajustes
own-room-only = Los ejemplos, la cámara lenta y Restablecer solo afectan a la sala { $room }.
reset-help = Volver a los ajustes de la lección, o a los iniciales

## Instruments

tools = Medir
close-tool = Cerrar: { $tool }
more-tools = Ver más
fewer-tools = Ver menos
tool-withholds = Se omite todo lo que revelaría un valor oculto
tool-table = Tabla
tool-table-help = Las filas anotadas
tool-graph = Gráfica
tool-graph-help = Cualquier lectura frente al tiempo o frente a otra
tool-readouts = Lecturas
tool-readouts-help = Todo lo que mide el experimento
tool-energy = Energía
tool-energy-help = Una barra por cada forma de energía
tool-velocity = Velocidad
tool-velocity-help = Flechas, con su valor
tool-force = Fuerzas
tool-force-help = El diagrama de fuerzas de cada cuerpo
tool-components = Componentes
tool-components-help = Cada fuerza a lo largo de una pista o un brazo y en perpendicular, o en horizontal y vertical
tool-stopwatch = Cronómetro
tool-stopwatch-help = Cuenta el tiempo del experimento
tool-ruler = Regla
tool-ruler-help = Sus extremos se ajustan a una bola, un eje o el suelo
tool-protractor = Transportador
tool-protractor-help = Sus puntos se ajustan a una bola, un eje o el suelo
grip-label = { $name }: se mueve con las flechas
ruler-zero = El cero de la regla
ruler-end = El extremo de la regla
protractor-centre = El centro del transportador
protractor-first = El primer lado del transportador
protractor-second = El segundo lado del transportador
stopwatch-start = Contar
stopwatch-stop = Parar
stopwatch-zero = A cero
time = Tiempo
total = Total
in-group = { $group }: { $label }
against = Frente a
graph-span = Mostrar los últimos
graph-choices = Elige una lectura, o varias con la misma unidad
some-readouts = { $count } lecturas
graph-hold = Congelar
graph-hold-help = Detener la gráfica para leerla
graph-clear = Borrar
plot-label = Gráfica de { $y } frente a { $x }. Las flechas leen sus puntos.
plot-reading = { $series }: { $y } en { $x }
save-csv = Guardar CSV
recorded-rows = Las filas anotadas
row-count =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
rows-elsewhere = y { $count } en otros experimentos
no-rows = Anotar guarda los ajustes y las lecturas del instante que estás viendo.
student = Estudiante
column-as-set = { $label } (ajuste)
newer-rows = Más recientes
older-rows = Más antiguas
page = Página
page-of = Página { $page } de { $pages }
withdraw-row = Retirar esta fila de { $student }
withdraw-title = ¿Retirar esta fila?
withdraw = Retirarla
keep-row = Conservarla

## The teacher's desk

open-lab = Abrir el laboratorio
back-to-desk = Mesa
joining-box = Acceso
join-the-lab = Entra en el laboratorio
qr-code = El enlace de acceso como código QR
scan-or-open = Escanea, o abre
or = o
type-the-code = y escribe el código
address-to-show = Dirección
show-on-full-screen = Pantalla completa
new-code = Cambiar el código
new-code-help = No afecta a quienes ya han entrado
close-door = No admitir a nadie más
open-door = Volver a admitir
close-door-help = Nadie nuevo puede entrar, ni con el código
joining-is-closed = Ahora no puede entrar nadie más
the-lesson = La lección
no-lesson = Sin lección
cannot-save = No se puede anotar ninguna fila, porque el servidor no puede guardar: { $why }
load-lesson = Cargar una lección…
load-lesson-title = Cargar una lección
lesson-starts-at-once = Empieza enseguida en todas las salas.
own-files = Elegir archivos propios…
own-files-help = O carga una lección tuya con sus experimentos, o un solo experimento.
file-too-large = { $file }: un experimento o una lección ocupa como máximo { $most } bytes
file-unreadable = { $file }: no se puede leer
new-class = Empezar otra clase en su lugar
new-class-warning = La clase se archiva, se despide a todos y la misma lección empieza en una clase nueva con otro código.
new-class-name = Su nombre, como 4.º B 12 de marzo
start-class = Empezar
orders = Órdenes
orders-go-to = Órdenes para
changes-go-to = Los ajustes cambian en
all-rooms = Todas las salas
room-alone = Solo la sala { $room }
freeze = Congelar
unfreeze = Descongelar
freeze-help = Detiene los experimentos y todo lo que se hace en ellos
lead = Que sigan mi vista
stop-leading = Dejar que miren libremente
you-are-leading = Siguen tu escena y tu cámara
send-to-scene = Llevarlos a este experimento
restart-scene = Reiniciarlo
settings-and-locks = Ajustes y bloqueos…
settings-of = Ajustes y bloqueos: { $title }
values-of-room = Se muestran los valores de la sala { $room }.
values-differ = El valor varía entre salas
access-label = Acceso de los estudiantes a { $label }
access-open = Pueden cambiarlo
access-locked = Bloqueado
access-hidden = Bloqueado y oculto
access-partly-hidden = Oculto solo en algunas salas
access-partly-locked = Bloqueado solo en algunas salas
reveal-title = ¿Mostrar { $label } a los estudiantes?
reveal-warning = Verán el valor que estaba oculto.
reveal = Mostrárselo
show-hidden = Mostrar valores ocultos
conceal-hidden = Volver a ocultarlos
show-hidden-help = Solo en esta pantalla. Ojo con el proyector.
rooms = Salas
nobody-yet = Todavía no ha entrado nadie.
visit = Ver
visit-label = Ver la sala { $room }
room-is-frozen = congelada
room-is-led = siguiendo una vista
teacher = docente
teacher-name = Docente
slow-link = conexión lenta
looking-at = Está viendo: { $title }
new-name = Otro nombre
rename = Renombrar
another-room = Otra sala
move = Mover
all-follow = Que todas las salas sigan su vista
kick = Expulsar de la clase
may-come-back = Puede volver a entrar
knows-the-code = Conoce el código. Cambiarlo no afecta a quienes ya han entrado.
server-is-open = El servidor no pide código.
class-results = Los resultados de la clase
rows-of-lesson = La lección cuyas filas se muestran
rows-of-scene = El experimento cuyas filas se muestran
rows-of-room = La sala cuyas filas se muestran
all-lessons = Todas las lecciones
enlarge = Ampliar
shrink = Volver a la mesa
no-points = Los puntos aparecen cuando se pulsa Anotar.
point-count =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
points-and-rows =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }, y { $lacking ->
        [one] { $lacking } fila
       *[other] { $lacking } filas
    } sin punto
all-points = Todos los puntos
y-axis = Vertical
x-axis = Horizontal
y-form = La forma del eje vertical
x-form = La forma del eje horizontal
form-plain = tal cual
form-squared = al cuadrado
form-inverted = inverso
series-for-each = Una serie por
one-series = (una sola serie)
reveal-fit = Mostrar la recta de ajuste
the-fit = El ajuste
fit = pendiente { $slope } · ordenada { $intercept } · r² { $r2 }
fit-is-flat = horizontal: se mantiene en { $value }
fit-needs-points = una recta necesita dos puntos con distinta abscisa
add-older-rows =
    Añadir { $count ->
        [one] { $count } fila anterior
       *[other] { $count } filas anteriores
    }
loading-older-rows =
    Cargando { $count ->
        [one] { $count } fila anterior
       *[other] { $count } filas anteriores
    }
older-rows-help = La gráfica y la tabla solo tienen las filas más recientes. La descarga las tiene todas.
download-class = Descargar todas las filas
download-class-help = Las filas de toda la clase en CSV, con los valores ocultos
downloading = Descargando: { $megabytes } MB
export-cut = Se perdió la conexión antes de terminar la descarga
export-failed = La descarga está incompleta: { $why }

## The desk: stopping, and when students cannot get in

stop-server = Detener…
stop-title = ¿Detener physroom?
stop-warning = { $count ->
    [0] Las filas y la lección se guardan para la próxima vez.
    [one] Un estudiante perderá la conexión. Las filas y la lección se guardan para la próxima vez.
   *[other] { $count } estudiantes perderán la conexión. Las filas y la lección se guardan para la próxima vez.
}
stop-now = Detener physroom
has-stopped = physroom se ha detenido. Puedes cerrar esta pestaña.
no-network = Este ordenador no está en ninguna red, así que nadie puede llegar a él. Conéctalo al wifi de la clase.
address-changed = La dirección de este ordenador ha cambiado. Quien abrió { $old } debe abrir la nueva.
nobody-reached = Ningún otro dispositivo ha llegado aún a este ordenador.
nobody-joined = Todavía no ha entrado nadie.
joining-help = Si no pueden entrar
help-not-reached = Ningún otro dispositivo ha llegado aún a este ordenador. Prueba el enlace en tu móvil y revisa esto por orden.
help-reached = Otro dispositivo ha llegado a este ordenador, así que el camino está abierto. Revisa el código y que la entrada no esté cerrada. Si a alguien no le carga la página, revisa esto.
help-network = La misma red.
help-network-cure = Sus dispositivos deben estar en el wifi de este ordenador, no en datos móviles ni en una red de invitados.
help-firewall = La pregunta del cortafuegos.
help-firewall-cure = Windows pregunta una vez si permite physroom, quizá detrás de esta ventana. Si se rechazó, o no eres administrador, pide a uno que permita physroom en el Firewall de Windows.
help-public = Una red «pública».
help-public-cure = En ellas Windows puede no dejar entrar a nadie. En la configuración de red, marca este wifi como privado, o permite physroom también en redes públicas.
help-isolation = Un wifi que aísla los dispositivos.
help-isolation-cure = Pasa en muchos centros. Pide que desactiven el aislamiento de clientes, o conecta a todos a un punto de acceso o a un router pequeño.
help-vpn = Una VPN.
help-vpn-cure = Desactívala, aquí y en sus dispositivos. Si la mesa tiene un menú de direcciones, prueba otra.
help-no-network = Si nada funciona, reparte el archivo physroom.html. Con él cada cual hace los experimentos por su cuenta, sin red.

## The page that needs no server

lab-starting = Preparando el laboratorio…
lab-failed = El laboratorio no pudo funcionar en este navegador: { $why }
lab-in-another-tab = Este laboratorio está abierto en otra pestaña, que ahora tiene sus filas.
open-again = Abrirlo otra vez aquí
rows-not-kept = Este navegador no guarda tus filas: guarda el CSV antes de cerrar la página. ({ $why })
own-name = Yo
lessons-and-files = Lecciones y archivos
free-exploring = Explorar sin lección
own-results = Resultados
no-own-points = Cada vez que pulsas Anotar aparece un punto.
link-to-this = Un enlace a este experimento, tal como está ajustado
no-link-to-file = Un enlace no puede llevar un archivo tuyo. Reparte el propio archivo.
link-not-followed = No se pudo seguir el enlace, así que sus ajustes no se usan: { $why }
start-afresh = Empezar de cero
erase-warning = Esto borra las filas, los ajustes y los archivos que este navegador guarda para este enlace.
erase = Borrarlos
licences = Las licencias de las bibliotecas

## From the server: joining and leaving

server-wrong-key = esa no es la clave del docente de este servidor
server-needs-code = hace falta un código de acceso: pídelo a tu docente
server-wrong-code = el código no es correcto: compruébalo con tu docente
server-door-closed = el docente no admite a nadie más
server-server-full = el servidor está lleno: admite { $most } personas
server-too-many-rooms = la clase ya tiene su máximo de { $most } salas: entra en una de ellas
server-made-too-many-rooms = has creado { $most } salas, que es el máximo: entra en una que ya exista
server-seat-taken = el puesto { $seat } de la sala { $room } es de { $owner }{ $note }: elige otro, o cualquiera
server-seat-kept = , que perdió la conexión y lo conserva dos minutos
server-name-not-plain = un nombre no puede tener saltos de línea, tabuladores ni caracteres de control
server-name-too-long = ese nombre tiene { $count } caracteres: usa como máximo { $most }
server-name-empty = el nombre está vacío
server-unknown-name = aquí no hay nada llamado «{ $typed }»
server-mistyped-name = aquí no hay nada llamado «{ $typed }»: ¿querías decir «{ $nearest }»?
server-overtaken = lo sustituyó un intento de entrada posterior
server-replaced = has vuelto a entrar desde otro sitio
server-kicked-out = el docente te ha sacado de la clase
server-class-over = la clase ha terminado
server-server-stopped = se ha detenido el servidor
server-too-many-joining = hay más de { $most } conexiones esperando: inténtalo de nuevo
server-too-many-requests = las peticiones llegaron más rápido de lo que se podían atender
server-too-many-messages = se enviaron más de { $most } mensajes por segundo
server-no-hello = el servidor no recibió el saludo en { $seconds } s
server-silence = no se recibió nada en { $seconds } s

## From the server: values that it refuses

server-quantity = { $number }{ $unit }
server-choice = { $choice }
server-range = de { $least } a { $most }
server-one-of = { OR($choices) }
server-bad-setting = { $setting }: { $why }. Usa { $allowed }
server-bad-speed = reproducción: { $why }
server-too-small = { $value } es demasiado poco
server-too-large = { $value } es demasiado
server-not-whole = { $value } no es un número entero
server-out-of-range = { $value } está fuera de rango: usa de { $least } a { $most }
server-not-a-choice = «{ $typed }» no es una opción
server-not-a-number = «{ $typed }» no es un número
server-not-a-number-in = «{ $typed }» no es un número en { $unit }
server-not-finite = «{ $typed }» no es un número finito
server-ambiguous-number = «{ $typed }» se puede leer de dos formas: escribe { $whole }.{ $rest } o { $whole }{ $rest }
server-setting-at = { $setting } { $value }
server-values-refused = { $values } { $why }
server-use-instead = { $why }. Usa { $allowed }
server-scene-refused = el experimento { $why }: usa menos, o restablécelo en otra sala
server-preset-refused = aquí, ese ejemplo { $why }
server-reset-refused = con los ajustes bloqueados como están, restablecer { $why }
server-needs-particles = necesita { $wanted } partículas, y las otras salas han dejado { $left } de las { $most } del servidor
server-pivots-too-close = dejaría los ejes de las varillas { $first } y { $second } a menos de tres radios
server-rods-overlap-at-start = haría que las varillas { $first } y { $second } se solaparan al inicio
server-rods-overlap-now = haría que las varillas { $first } y { $second } se solaparan donde están
server-would-not-do = no sirve: prueba otro valor
server-would-not-do-as = no sirve: { $cause } ({ $file }:{ $line })

## From the server: what is not allowed

server-locked = el docente ha bloqueado { $setting }
server-owned = { $setting } es de { $owner }
server-only-owner = solo { $owner } puede hacer eso
server-preset-locked = { $why }, y ese ejemplo lo cambiaría
server-preset-owned = { $why }, y ese ejemplo lo cambiaría
server-room-frozen = el docente ha congelado esta sala
server-spectator-changes = sin puesto solo puedes mirar: ocupa uno para cambiar el experimento
server-spectator-records = sin puesto solo puedes mirar: ocupa uno para anotar
server-must-follow = el docente quiere que sigas a { $name }
server-viewer-gone = esa persona no está en esta sala
server-teacher-only = eso solo puede hacerlo el docente, con su clave

## From the server: what someone did. Each deed follows their name.

server-deed = { $by } { $deed }
server-deed-in-scene = { $by } { $deed } ({ $scene }){ $note }
server-set = puso { $values }
server-setting-to = { $setting } en { $value }
server-hidden-value = un valor oculto
server-changed = cambió { $count } ajustes
server-set-speed = puso la reproducción en { $speed }×
server-chose = eligió «{ $preset }»
server-pressed = pulsó «{ $action }»
server-dragged = arrastró: { $thing }
server-started = inició el experimento
server-paused = pausó el experimento
server-stepped = avanzó un paso
server-restarted = reinició el experimento
server-reset = restableció el experimento
server-did-lock = bloqueó { $settings }
server-did-unlock = desbloqueó { $settings }
server-did-hide = ocultó { $settings }
server-did-reveal = mostró { $settings }
server-every-setting = todos los ajustes
server-some-settings = { $count } ajustes

## From the server: why a run ended

server-finished = el ensayo terminó: { $why }
server-stopped = el experimento se detuvo: { $why }
server-scene-stopped = el experimento se detuvo: { $why }
server-key-failed = una tecla no pudo iniciarlo: { $why }
server-scene-error = hubo un error, que consta en el registro del servidor
server-overflowed = sus números se desbordaron
server-force-not-finite = la fuerza { $name } no es un número finito
server-readout-not-finite = la lectura { $name } no es un número finito
server-condition-not-number = una condición compara algo que no es un número
server-jammed = el mecanismo se atascó: no hay fuerzas compatibles con todos sus contactos, cuerdas y rozamientos
server-endless = sus choques, o sus agarres y deslizamientos, no acabarían nunca
server-entangled = demasiadas piezas se tocan a la vez: usa menos
server-too-stiff = cambia demasiado rápido: busca un muelle muy rígido, un cuerpo muy ligero, uniones tensas en línea recta o una fuerza que cambia sin parar
server-rope-used-up = la cuerda se ha acabado en una polea

## From the server: rows

server-recorded = Anotado
server-recorded-incomplete = Anotado, pero aún falta medir: { $readout }
server-withdrawn = Retirada
server-not-saved = { $outcome }, porque el servidor no puede guardar: { $why }. Avisa a tu docente
server-not-recorded = no se anotó
server-not-withdrawn = no se retiró
server-moment-gone = no se anotó, porque el servidor ya no tiene ese instante: anota de nuevo
server-student-rows-full = no se anotó, porque tienes { $most } filas, que es el máximo: retira algunas
server-class-rows-full = no se anotó, porque la clase tiene { $most } filas, que es el máximo
server-no-such-row = no tienes esa fila en esta clase
server-other-class = solo el docente puede ver las filas de otra clase
server-unreadable = el servidor no puede leer los datos de la clase: { $why }
server-disk-busy = el disco del servidor no da abasto: inténtalo de nuevo
server-export-running = todavía hay una descarga en curso

## From the server: the teacher's orders

server-in-all-rooms = Todas las salas: { $done }
server-in-room = Sala { $room }: { $done }
server-refused-in-room = en la sala { $room }: { $why }
server-two-things = { $first }; { $second }
server-done-unsaved = { $done } (pero se perdería al reiniciar, porque el servidor no puede guardar: { $why })
server-stopped-some = , pero eso lo detuvo en algunas salas
server-frozen = todo congelado
server-unfrozen = todo descongelado
server-restarted-scene = se reinició { $scene }
server-restarted-all = se reiniciaron todos los experimentos
server-sent = enviados a { $scene }
server-following = siguiendo a { $name }
server-unfollowed = pueden mirar adonde quieran
server-reveal-first = { $setting } está oculto: muéstralo primero
server-cannot-hide = no se puede ocultar { $setting }, porque se ve en la imagen: bloquéalo
server-no-such-room = ya no existe la sala { $room }
server-nobody-numbered = esa persona se ha ido
server-room-full = la sala { $room } no tiene puestos libres
server-moved = { $name } pasó a la sala { $room }{ $seat }
server-in-seat = , puesto { $seat }
server-renamed = { $old } se llama ahora { $name }
server-kicked = se expulsó a { $name } de la clase
server-cannot-kick-teacher = no se puede expulsar a un docente
server-no-code = este servidor no pide código: usa «No admitir a nadie más»
server-new-code = el código de acceso es ahora { $code }
server-closed-door = ahora no puede entrar nadie más
server-opened-door = se puede volver a entrar
server-class-exists = ya hubo una clase { $name }: añade la fecha al nombre
server-started-class = empezó la clase { $name }
server-started-lesson = empezó la lección «{ $title }»
server-and-shelved =
    { $done }, y se { $count ->
        [one] guardó su experimento
       *[other] guardaron sus { $count } experimentos
    }
server-choose-one = elige una lección con sus experimentos, o un solo experimento
server-too-many-files = se pueden enviar como máximo { $most } archivos a la vez
server-still-reading = el servidor aún está leyendo los últimos archivos: inténtalo de nuevo
server-built-in-name = { $file }: { $scene } es un experimento incorporado: cambia el nombre del archivo
server-shelf-full = solo caben { $most } archivos propios de ese tipo: quita uno primero
server-not-utf8 = { $file }, línea { $line }: no es texto UTF-8: guárdalo como UTF-8
server-file-mistake = { $file }, línea { $line }: { $cause }

## Classes, students and teachers

choose-your-name = Elige tu nombre
joined-before = Ya he entrado antes en esta clase
personal-code = Código personal
personal-code-hint = seis letras y cifras
your-personal-code = Tu código personal es
personal-code-help = Apúntalo. Con él sigues siendo tú en otro dispositivo, o después de salir. Tu docente puede consultarlo.
leave-and-forget = Salir y olvidarme aquí
cancel = Cancelar
class = Clase
class-of = { $name } ({ $teacher })
classes = Clases
classes-button = Clases…
all-classes = Todas las clases
join-class = Entra en la clase { $name }
no-class-yet = Aún no tienes ninguna clase. Añade una, y tendrá su propio código de acceso.
add-class-name = Nombre de una clase nueva, como 4.º B
add-class = Añadir la clase
class-figures =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }, { $present } aquí ahora
manage = Gestionar…
manage-label = Gestionar… { $name }
shared-with = Compartida con
archived-classes = Archivadas ({ $count })
archive-class = Archivar la clase…
archive-warning = Nadie podrá entrar, y se despide a quienes están ahora ({ $count }). Las filas se conservan, y puedes reabrirla.
archive-now = Archivarla
class-is-archived = Esta clase está archivada, así que nadie puede entrar.
reopen-class = Reabrir la clase
delete-class = Eliminar la clase…
delete-class-warning = Esto elimina { $name } con todos sus estudiantes y filas. No se puede deshacer.
delete-for-good = Eliminar para siempre
students-button = Estudiantes…
students-of = Estudiantes de { $name }
all-students = Todos los estudiantes
students-help = Elige a alguien para ver su código personal, o para renombrarlo, fusionarlo o eliminarlo.
student-numbered = { $name } (n.º { $id })
no-name = Sin nombre
student-here = aquí ahora
student-not-yet = aún no ha entrado
save-codes = Guardar los códigos personales en CSV
class-list = Pegar una lista de clase
class-list-help = Copia los nombres de tu hoja de cálculo, uno en cada línea. Cada estudiante elegirá el suyo.
class-list-too-large = Es demasiado texto: copia solo las columnas de los nombres
add-names = Añadir estos nombres
drop-class-list = Dejar que escriban su nombre
new-personal-code = Un código personal nuevo…
new-personal-code-warning = Esto cierra su sesión en todos los dispositivos. Vuelve con el código nuevo, y conserva sus filas.
new-personal-code-now = Cambiar su código
same-student-as = Es la misma persona que
nobody-else = (nadie más)
merge = Fusionar los dos…
merge-warning = Las filas y los dispositivos de { $gone } pasan a { $kept }, cuyo nombre y código personal se conservan. No se puede deshacer.
merge-now = Fusionarlos
delete-student = Eliminar al estudiante…
delete-student-warning = Esto elimina a { $name } con todas sus filas. No se puede deshacer. Las copias diarias del servidor los conservan siete días más.
group-size = Tamaño de los grupos
groups-of =
    { $size ->
        [1] Individual
       *[other] Grupos de { $size }
    }
shuffle = Mezclar
shuffle-help = Formar grupos nuevos al azar
a-new-room = Una sala nueva
this-server-button = Servidor…
this-server = Este servidor
teachers = Docentes
add-teacher-name = Nombre de un colega
add-teacher = Añadir al docente
key-of = Dale ahora a { $name } esta clave, que no se volverá a mostrar:
new-key = Una clave nueva…
new-key-warning = La clave que tiene ahora { $name } dejará de funcionar al instante.
new-key-now = Crear una clave nueva
remove-teacher = Quitar…
remove-teacher-warning = { $name } ya no podrá entrar. Sus clases pasan a ser tuyas.
remove-teacher-now = Quitar al docente
backup = Copia de seguridad
backup-help = Un archivo con las clases, los estudiantes y las filas de todos los docentes. Guárdalo en privado. Para volver a él, detén el servidor, ejecútalo una vez con --restore y ese archivo, y vuelve a iniciarlo.
download-backup = Descargar una copia
notice-read = Lo he leído

## From the server: classes, students, teachers and its file

server-choose-name = esta clase tiene una lista: elige tu nombre en ella
server-name-taken = { $name } ya ha entrado antes: escribe tu código personal, que tu docente puede consultar
server-wrong-personal-code = ese código personal no es de esta clase: pídele el tuyo a tu docente
server-too-many-guesses = se han probado demasiados códigos personales incorrectos: inténtalo de nuevo en un momento
server-personal-code-changed = tu código personal ha cambiado: pídele el nuevo a tu docente
server-class-full = la clase ya tiene su máximo de { $most } estudiantes
server-out-of-files = el servidor está lleno: su límite de archivos abiertos admite { $most } personas
server-server-reloading = el servidor está leyendo sus clases
server-key-void = tu clave ya no funciona: pregunta a quien administra el servidor
server-administrator-only = eso solo puede hacerlo quien administra el servidor, con su clave
server-owner-only = eso solo puede hacerlo { $owner }, de quien es esta clase
server-no-class = aún no tienes ninguna clase: añade una
server-class-gone = esa clase se ha eliminado, o no es tuya
server-class-is-archived = esta clase está archivada: reábrela primero
server-last-class = el servidor necesita esta clase: cámbiale el nombre, o empieza antes otra en su lugar
server-too-many-classes = el servidor ya tiene su máximo de { $most } clases: elimina una antigua
server-added-class = se añadió la clase { $name }
server-archived-class = se archivó la clase { $name }
server-reopened-class = se reabrió la clase { $name }
server-deleted-class = se eliminó la clase { $name }, con todas sus filas
server-lesson-ended = su lección ha terminado, porque falta una de sus escenas
server-always-shared = { $teacher } siempre puede entrar en esta clase
server-shared-class = { $name } se comparte con { $teacher }
server-unshared-class = { $name } ya no se comparte con { $teacher }
server-teacher-exists = ya hay un docente { $name }
server-too-many-teachers = el servidor ya tiene su máximo de { $most } docentes
server-added-teacher = se añadió a { $name }
server-new-teacher-key = { $name } tiene una clave nueva
server-removed-teacher = se quitó a { $name }, cuyas clases son ahora tuyas
server-no-such-student = la clase no tiene ningún estudiante { $id }
server-student-away = ese estudiante no está ahora en la clase
server-name-listed = { $name } ya está en la lista: fusiona los dos, o elige otro nombre
server-merge-same = elige dos estudiantes distintos
server-merged = se fusionó a { $gone } con { $kept }
server-deleted-student = se eliminó al estudiante { $id }, con todas sus filas y respuestas
server-new-personal-code = { $name } tiene un código personal nuevo
server-listed = nombres en la lista: { $total }; nuevos: { $added }
server-unlisted = ahora cada estudiante escribe su nombre
server-list-empty = la lista no tiene nombres: pon cada uno en una línea
server-list-too-long = una lista de clase admite como máximo { $most } nombres
server-in-line = línea { $line }: { $why }
server-groups-of-one = cada estudiante tiene su propio aparato
server-groups-of = los grupos son de hasta { $size }
server-shuffled = se mezclaron los grupos
server-file-was-empty = El archivo class.sqlite estaba vacío o faltaba el { $day }, así que el servidor empezó otro. Si debía contener tus clases, restaura una copia de seguridad.
server-file-was-damaged = El archivo class.sqlite apareció dañado el { $day }, y todo lo legible se copió a otro nuevo. Filas ilegibles: { $lost }. Filas a las que les faltan valores: { $incomplete }. También pueden haberse perdido respuestas, calificaciones, docentes, clases, lecciones o códigos personales. Revísalos, y restaura una copia diaria si falta mucho. El archivo dañado se conserva como { $file }.
server-file-was-removed = El archivo class.sqlite se eliminó o sustituyó el { $day } con el servidor en marcha, así que el servidor lo escribió de nuevo. No se perdió ninguna fila.

## The worksheet

worksheet = Ficha
the-steps = Los pasos
step-numbered = Paso { $step }
step-titled = Paso { $step }: { $title }
step-done = Paso { $step }: { $title }, hecho
previous-step = Atrás
next-step = Paso siguiente
held-at-step = Tu docente mantiene a la clase en el paso { $step }
predict-to-run = Entrega tu predicción y podrás iniciarlo.
awaiting-prediction = Podrás iniciarlo cuando { $name } también haya hecho su predicción.
apparatus-in-use = El montaje es el del paso en que está { $name }. Cambiará cuando ambos estéis aquí.
set-up-for-me = Montarlo ya para mi paso
step-is-elsewhere = Este paso trata de otro experimento: { $scene }.
go-to-scene = Ir allí
ask-for-help = Pedir ayuda
help-asked = Ayuda pedida
work-saved = Todo guardado
work-kept-here = Se conserva en este dispositivo hasta que vuelva la conexión
leave-unsaved-work = Parte de tu trabajo no ha llegado al servidor. Si sales ahora, se perderá.
part-not-loaded = Esta parte de la página no llegó. Tu trabajo se conserva.
hand-in = Entregar
hand-in-again = Entregar de nuevo
tries =
    { $count ->
        [one] Un intento
       *[other] { $count } intentos
    }
verdict-right = ¡Correcto!
verdict-wrong =
    { $count ->
        [one] No es correcto. Te queda un intento.
       *[other] No es correcto. Te quedan { $count } intentos.
    }
verdict-out-of-tries = No es correcto, y era tu último intento.
verdict-not-as-predicted = No es eso lo que ocurre. ¿Ves por qué?
verdict-predicted = Tu predicción está entregada. Ahora mira qué ocurre.
verdict-handed-in = Entregado.
verdict-marked = Puntos: { $points } de { $most }
the-answer-is = La respuesta:
sketch-pad = Tu boceto. Dibuja en él o usa las flechas.
sketch-hint = Dibuja tu línea en los ejes.
sketch-again = Dibujar de nuevo
sketch-and-line = La línea discontinua es la predicción, y la continua lo que ocurrió.
sketch-and-points = La línea discontinua es la predicción, y los puntos son las filas anotadas.
chart-label = Una gráfica de { $y } frente a { $x }
report = Informe
see-report = Ver tu informe
print = Imprimir o guardar como PDF
back-to-lab = Volver al experimento
measurements-of = Medidas: { $scene }
not-handed-in = sin entregar
no-answer = sin respuesta

## A student's own table and graph

workbench = Tabla y gráfica
workbench-empty = Aún no hay filas. Vuelve al experimento y pulsa Anotar.
your-table = Tu tabla
whose-rows = De quién son las filas
scope-mine = Mis filas
scope-room = Filas de mi sala
scope-class = Filas de la clase
which-step = El paso cuyas filas se muestran
rows-from-step = Desde el paso { $step }: { $title }
all-steps = Todos los pasos
mean-of-repeats = Media de las repeticiones
repeats = Repeticiones
all-columns = Todas las columnas
newest-rows-only = La tabla muestra las { $shown } filas más recientes de { $count }, y la gráfica todas.
withdraw-numbered = Retirar la fila { $row }
cell-label = { $column }, fila { $row }
add-column = Añadir una columna
add-this-column = Añadir
change-column = Cambiar la columna
edit-column = Cambiar la columna { $name }
save-column = Guardar
remove-column = Quitar la columna
column-calculated = Calculada
column-typed = Escrita a mano
formula = Fórmula
formula-help = Usa los nombres de arriba, con + - * / ^, sqrt, sin, cos, tan, ln y pi. Cada valor se pasa antes a metros, kilogramos, segundos y radianes.
column-name = Nombre
column-name-optional = Nombre, si otra fórmula la va a usar
unit = Unidad
unit-none = Ninguna
unit-automatic = Según la fórmula
unit-from-formula = Según la fórmula: { $unit }
column-name-unfit = un nombre es una letra de la a a la z y hasta 23 letras o cifras más. No puede ser el de una función, ni pi
column-name-taken = ya hay una columna { $name }
columns-full = puedes añadir { $most } columnas como máximo: quita una antes
notebook-full = tu tabla y tu gráfica son demasiado grandes para guardarlas: quita una columna
formula-unknown-name = no hay ninguna columna llamada «{ $name }»: usa los nombres de las columnas y no pongas unidades
formula-ambiguous = se puede leer de dos maneras: pon el divisor entre paréntesis o escribe el *
units-do-not-match = Las unidades de esta fórmula no concuerdan, así que revísala. La columna no tendrá unidad.
formula-unreadable = no se entiende la fórmula: revisa los paréntesis y que cada signo tenga un valor a cada lado
formula-too-long = una fórmula tiene { $most } caracteres como máximo
fit-menu = Ajuste
fit-none = Ninguno
fit-proportional = Proporcional (por el origen)
fit-linear = Lineal
fit-quadratic = Cuadrático
fit-power = Potencial
fit-exponential = Exponencial
slope-letter = pendiente A
intercept-letter = ordenada B
curve-needs-points =
    { $count ->
        [one] este ajuste necesita un punto fuera del eje vertical
       *[other] este ajuste necesita { $count } puntos distintos en horizontal
    }
power-needs-positive = un ajuste potencial necesita que todos los valores horizontales sean mayores que 0
curve-not-found = ninguna curva de este tipo se ajusta a estos puntos
hand-line = Mi propia recta
hand-line-result = Tu recta: pendiente { $slope }, ordenada { $intercept }
line-grip = Extremo { $end } de tu recta. Arrástralo o usa las flechas.
error-bars = Barras de error
y-error = Vertical ±
x-error = Horizontal ±
error-bars-help = Escribe una cantidad, como 0,02 o 2%. Sin ella, Media de las repeticiones da el error típico de cada media.
residuals = Residuos
residual = Residuo
residuals-need-fit = Elige antes un ajuste o traza tu propia recta
show-origin = Mostrar el origen
graph-slope = Pendiente
graph-area = Área
graph-slope-help = Pulsa en la línea o escribe un tiempo.
graph-area-help = Arrastra sobre la gráfica o escribe dos tiempos.
slope-result = Pendiente { $slope } en { $time } s
area-result = Área { $area }
at-time = En (s)
from-time = Desde (s)
to-time = Hasta (s)
measure-needs-time = Para eso hace falta una gráfica frente al tiempo

## The class's work, on the desk

class-work = El trabajo de la clase
work-progress = Progreso
work-answers = Respuestas
work-graphs = Gráficas de la clase
work-rows = Filas anotadas
no-work-yet = Cada estudiante aparece aquí al entrar.
pace = Ritmo
pace-free = Cada cual al suyo
hold-at = Mantener en el paso { $step }: { $title }
gather = Llevar a todos a…
share-rows = Compartir las filas de la clase
share-rows-help = Permite representar también las filas de otras salas, sin nombres
state-none = sin empezar
state-drafted = escribiendo
state-handed-in = entregado
state-right = correcto
state-partly-right = correcto en parte
state-wrong = incorrecto por ahora
state-out-of-tries = sin intentos
step-passed = siguió
rows-recorded = Filas (sala)
is-here = en este paso
see-answers = Ver las respuestas
points-of = Puntos de { $most }
attention = Atención
wants-help = Pide ayuda
help-wanted-by = Piden ayuda: { $names }
helped-label = { $name } pide ayuda. Pulsa cuando hayas ayudado.
idle-for = sin actividad desde hace { $minutes } min
in-another-scene = en { $scene }
question = Pregunta
answer = Respuesta
answered-count = Entregadas: { $count } de { $all }
graph-count = Con gráfica: { $count } de { $all }
tries-used =
    { $count ->
        [one] un intento
       *[other] { $count } intentos
    }
students-axis = Estudiantes
off-by = Diferencia con la respuesta de su sala (%)
off-by-percent = diferencia del { $percent } %
far-outside =
    { $count ->
        [one] Otra queda muy fuera de la gráfica.
       *[other] Otras { $count } quedan muy fuera de la gráfica.
    }
mark-label = Puntos de { $name }
mark-none = Sin calificar
mark-by-key = Según la solución
project = Proyectar
project-help = Llena la pantalla con los trabajos marcados, o si no con el resumen, sin nombres
project-label = Proyectar el trabajo de { $name }
choose-to-project = Marca antes las gráficas que quieras mostrar
class-answers = Lo que respondió la clase
class-graphs = Gráficas de la clase
reveal-answer = Revelar esta respuesta
reveal-answer-warning = Todos verán la respuesta, y nadie podrá ya entregar esta pregunta.
reopen-question = Ocultar la respuesta y reabrir
reveal-now = Revelar ahora
reveal-all = Revelar todas las respuestas
reveal-all-warning = Todos verán las respuestas, y nadie podrá entregar más.
reopen-all = Ocultar todas las respuestas
download-answers = Descargar las respuestas
download-gradebook = Descargar las calificaciones
download-work-help = En CSV, de todas las lecciones de esta clase

## The shelf of lessons

written-by-model = Un modelo de lenguaje escribió las actividades que vienen con physroom, en inglés. No se han probado con una clase, así que conviene verlas antes.
other-lessons = Otras lecciones
course-week = Semana { $week }
step-count =
    { $count ->
        [one] un paso
       *[other] { $count } pasos
    }
load = Cargar
load-this = Cargar: { $title }
build-your-own = Construir la tuya
save-as-lesson = Guardar como lección
builder-shows-hidden = El constructor muestra los valores ocultos. Cuidado con el proyector.
edit-lesson = Editar
edit-lesson-named = Editar: { $title }
preview = Vista previa
preview-of = Vista previa: { $title }
preview-help = Pruébala como estudiante. No afecta a ninguna clase.
preview-student = Estudiante
preview-note = Una vista previa, como la ve un estudiante. Aquí no se guarda nada.
notes = Notas
notes-of = Notas: { $title }
notes-help = El objetivo, los tiempos y las respuestas. No las proyectes.
no-notes = Esta lección no tiene notas.

## What the server says of worksheets

server-not-a-sketch = un boceto es una línea de 2 a { $most } puntos: dibuja una más larga
server-answer-empty = aún no hay ninguna respuesta que entregar
server-no-answer-here = con estos ajustes la pregunta no tiene respuesta: cámbialos o restablécelos
server-right-already = ya la tienes bien
server-marked-already = tu docente ya la ha calificado, así que se queda como está
server-no-tries-left = no te quedan intentos, así que vale tu última respuesta
server-answer-revealed = tu docente ha revelado la respuesta, así que ya no se puede entregar
server-wants-no-unit = es un número sin unidad: quita «{ $typed }»
server-unknown-unit = «{ $typed }» no es una unidad conocida aquí: usa { $unit } u otra de su tipo
server-other-kind-of-unit = «{ $typed }» es una unidad de otra magnitud: usa { $unit } u otra de su tipo
server-predict-first = haz antes tu predicción
server-awaits-prediction = espera a que { $name } haga su predicción
server-started-preview = se inició una vista previa
server-class-runs-free = cada estudiante va a su ritmo
server-held-class = la clase se mantiene en el paso { $step }
server-gathered-class = todos están en el paso { $step }
server-no-questions = esta lección no tiene preguntas
server-revealed-all = se revelaron todas las respuestas
server-concealed-all = todas las preguntas están abiertas de nuevo
server-revealed-answer = se reveló la respuesta a «{ $question }»
server-concealed-answer = «{ $question }» está abierta de nuevo
server-marked = calificada: { $points } de { $most }
server-unmarked = se quitó la calificación
server-shared-rows = todos pueden representar las filas de toda la clase
server-unshared-rows = cada estudiante ve solo las filas de su sala
server-no-such-step = la lección tiene { $count } pasos
server-students-only = solo los estudiantes tienen ficha
server-lesson-over = no se guardó, porque la clase ha pasado a otra lección
server-class-held = tu docente mantiene a la clase en el paso { $step }
server-predict-before-going-on = haz antes tu predicción en el paso { $step }
server-spectator-answers = los espectadores solo miran: ocupa un puesto para responder
server-answer-too-long = una respuesta tiene { $most } caracteres como máximo
server-work-not-saved = aún no se ha guardado
server-typed-columns-full = una fila tiene { $row } columnas escritas como máximo, y una clase { $class } nombres para ellas
