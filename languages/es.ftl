### Model-written translation of en.ftl, which has the notes for translators.

command-hangman = Empieza un Ahorcado en este canal o muestra la partida en curso
command-hangman-length = Letras de la palabra; 0 para cualquiera. Si no, las palabras estándar tienen cinco o más
command-hangman-theme = Qué palabras usar: un tema o una lista de este servidor
command-hangman-evil = La palabra esquiva tus intentos
command-hangman-language = El idioma de las palabras. Por defecto, el de este servidor
command-solo = Solo tú puedes jugar
command-private = Una partida para ti, que solo tú ves
command-guess = Probar en el Ahorcado o el Wordmind que juegas aquí
command-guess-text = Una letra o la palabra
command-mastermind = Descifra un código de colores
command-mastermind-start = Empieza un Mastermind en este canal o muestra la partida en curso
command-mastermind-size = Super tiene más colores, más fichas y más intentos
command-mastermind-guess = Adivina el código. Si no hay partida en curso, empieza una
command-mastermind-code = Las letras de los colores, por ejemplo R Y W G
command-wordmind = Encuentra una palabra en seis intentos
command-wordmind-start = Empezar Wordmind en este canal, o mostrar la partida en curso
command-wordmind-hard = Cada intento debe usar todas las letras ya encontradas
command-wordmind-length = Letras de la palabra. Por defecto, 5
command-wordmind-guess = Probar una palabra. Empieza una partida si no hay ninguna
command-wordmind-word = Tu intento
command-game = Qué juego
command-daily = Juega en privado el reto de hoy. Es el mismo para todos aquí
command-challenge = Desafía al resto del canal con una palabra o un código secreto
command-race = Competir con los demás por un mismo secreto, cada cual en su tablero privado
command-race-minutes = Cuánto dura. Por defecto, 5
command-play = Inicia un cartucho en este canal o muestra el que está en curso
command-play-game = Qué cartucho
command-type = Envía una línea al cartucho de este canal
command-type-text = Qué quieres escribir
command-cartridge = Los cartuchos propios de este servidor: juegos ARM que cualquiera puede jugar aquí
command-cartridge-upload = Agrega o reemplaza un cartucho
command-cartridge-file = Un ejecutable de Linux para ARM, un archivo .s o un zip con ellos y sus archivos. Hasta 8 MiB
command-cartridge-name = Cómo se llamará. Por defecto, como el archivo
command-cartridge-debug = Cualquiera podrá usar /debug con él y leer su código y sus archivos
command-debug = Recorre paso a paso una copia privada de un juego, hacia delante y hacia atrás
command-cartridge-list = Mira los cartuchos que se pueden jugar aquí
command-cartridge-remove = Elimina un cartucho que subiste, o cualquiera si gestionas el servidor
command-asm = Ensambla y ejecuta ensamblador ARM, en privado
command-asm-file = Un archivo .s. Sin él, escribes el código
command-asm-arch = arm de 32 bits o aarch64 de 64. Por defecto, la que ensamble
command-lab = Un curso de ensamblador ARM que evalúa tu código
command-lab-exercise = Qué ejercicio
command-lab-file = Tu solución, en un .s o un zip. Si es para una tarea, los administradores pueden leerla
command-lab-assignment = Entrega el archivo a todos los ejercicios de esta tarea
command-assignment = Ejercicios que entregar antes de una fecha
command-assignment-create = Crear una tarea, o ampliar su plazo
command-assignment-edit = Cambiar las fechas, la penalización o los ejercicios de una tarea, y conservar sus entregas
command-assignment-name = El nombre de la tarea
command-assignment-exercises = Ejercicios con sus puntos, como gcd:10, hangman:30. Por defecto, 10
command-assignment-due = Como 2027-02-15 23:59, en la zona horaria del servidor
command-assignment-closes = Después de esta hora no se acepta nada. Escribe never para quitarla
command-assignment-late-penalty = El porcentaje que se pierde por cada día empezado. Por defecto, 0
command-assignment-list = Las tareas y lo que has entregado
command-assignment-extend = Dar a un estudiante su propio plazo
command-assignment-student = Qué estudiante
command-assignment-review = Ver la clase, y jugar y calificar cada entrega
command-assignment-mark = Dar puntos en lugar de los calculados, o un comentario
command-assignment-points = Los puntos finales del ejercicio. No se les aplica penalización
command-assignment-comment = El estudiante lo lee cuando se publican las notas
command-assignment-publish = Dejar que cada estudiante vea sus notas y comentarios
command-assignment-results = Una hoja de cálculo con los resultados y un zip con el código
command-assignment-exercise = Solo este ejercicio
command-assignment-format = details tiene una fila por ejercicio, y totals una por estudiante
command-assignment-remove = Eliminar una tarea y recibir sus últimos resultados
command-exercise = Los ejercicios propios de este servidor
command-exercise-upload = Añadir o reemplazar un ejercicio
command-exercise-file = Un zip de su carpeta, o solo el enunciado como archivo .md
command-exercise-name = Por defecto, el nombre de la carpeta
command-exercise-remove = Eliminar un ejercicio, con sus envíos y clasificaciones
command-giveup = Termina una partida de aquí, tu reto diario o tu partida privada, y revela su secreto
command-giveup-game = Cuál, si hay varias en curso
command-leaderboard = La clasificación de este canal
command-leaderboard-game = Un juego, los desafíos o un reto diario
command-leaderboard-period = El total cuenta desde el inicio de la temporada; las semanas, desde el lunes
command-leaderboard-scope = Este canal o todos juntos
command-leaderboard-page = Diez jugadores por página
command-leaderboard-cartridge = Los récords de un cartucho
command-leaderboard-exercise = Las soluciones más rápidas y más pequeñas de un ejercicio
command-stats = Las estadísticas de un jugador en este servidor
command-stats-player = De quién; por defecto, las tuyas
command-wordlist = Las palabras propias de este servidor para el Ahorcado
command-wordlist-upload = Agrega o reemplaza una lista de palabras
command-wordlist-file = Texto o CSV en UTF-8, de hasta 1 MB: palabras o frases, con o sin definiciones
command-wordlist-name = El nombre de la lista. Sin nombre, será la predeterminada de este servidor
command-wordlist-language = El idioma de las palabras, por ejemplo sv o pl. Por defecto, el de este servidor
command-wordlist-show = Mira qué se aceptó y qué se omitió
command-wordlist-remove = Elimina una lista de palabras
command-settings = Consulta o cambia cómo se juega aquí
command-settings-language = El idioma de los mensajes públicos y de las palabras estándar
command-settings-timezone = La zona horaria que marca el inicio de los días, las semanas y los meses
command-settings-crowd-limit = Evita que otros pierdan una partida mientras juega quien la empezó
command-settings-word-filter = Oculta las palabras falladas que no están en ninguna lista y rechaza los secretos ofensivos
command-settings-uploaders = Un rol que puede subir cartuchos, además de quienes gestionan el servidor
command-settings-assistants = Un rol que puede revisar, calificar, dar prórrogas y obtener resultados, como los administradores
command-settings-daily-channel = Publica cada día en este canal quién resolvió los retos de ayer, y los retos nuevos
command-settings-daily-hour = La hora de la publicación diaria, de 0 a 23, en la zona horaria del servidor
command-moderate = Excluye a jugadores de las partidas o empieza una nueva temporada
command-moderate-ban = Impide que alguien juegue en este servidor y oculta sus resultados
command-moderate-unban = Deja que alguien vuelva a jugar y recupere sus resultados
command-moderate-player = A quién
command-moderate-new-season = Publica las posiciones finales y reinicia las clasificaciones
command-forget = Borra tu nombre y tus puntos de este servidor o mensaje directo
command-help = Reglas, comandos y cómo se ganan puntos

button-play-again = Jugar de nuevo
button-new-game = Nueva partida
button-play = Jugar { $game }
button-play-in-private = Jugar en privado
button-play-in-channel = Jugarla en el canal
button-proof = Comprobante
button-review = Análisis
button-join = Unirse
button-race-again = Otra carrera
button-yesterdays-proof = Comprobante de ayer
button-earlier-proof = Comprobante anterior
button-share = Compartir resultado
button-undo = Deshacer
button-guess = Adivinar
button-type = Escribir
button-end-input = Fin de entrada
button-enter = Enter
button-hint = Pista
button-give-up = Rendirse
button-keep-playing = Seguir jugando
button-try-again = Reintentar
button-finish-daily = Terminarlo
button-todays-daily = Jugar el de hoy
button-todays-ranking = Clasificación de hoy
button-previous = Anterior
button-next = Siguiente
button-day-before = Día anterior
button-day-after = Día siguiente
button-erase = Borrar
button-erase-tries = Borrar intentos de práctica
button-cancel = Cancelar
button-set-anyway = Fijarlo igualmente
button-new-season = Empezar nueva temporada
button-swap = Terminar y cambiar
button-managers-only = Que solo suba quien gestiona
button-no-assistants = Que solo califiquen administradores
button-no-post = Quitar publicación diaria
button-keep-clocks = Mantener sus horas
button-leave-clocks = Aceptar las horas nuevas
button-dismiss = Descartar el aviso
button-save-list = Guardar esta lista
button-drop-first = Quitar primera fila
button-drop-last = Quitar última fila
button-keep-rows = Recuperar las filas
button-drop-numbers = Quitar los números
button-keep-numbers = Mantener los números
button-skip-clueless = Omitir filas sin pista
button-keep-clueless = Incluir filas sin pista
button-debug = Depurar
button-back = Atrás
button-step = Paso
button-over = Saltar
button-continue = Seguir
button-edit = Editar
button-submit = Enviar
button-open = Abrir { $name }
button-start-in = Empezar en { $architecture }
button-latest-verdict = Último veredicto
button-look-again = Volver a mirar
button-play-it = Jugar
button-ranking = Clasificación
button-start-marking = Empezar a calificar
button-files = Archivos
button-comment = Comentario
button-points = Fijar puntos
button-full-marks = Todo bien
button-no-marks = Nada bien
button-keep-mark = Mantener la nota
button-next-part = Siguiente parte
button-publish-anyway = Publicar igualmente
button-my-points = Mis puntos
button-by-instructions = Por instrucciones
button-by-bytes = Por bytes
button-show-others = Compartir
button-open-copy = Abrir mi propia copia
button-replace = Reemplazarlo
button-build-sources = Compilar el código fuente
button-use-executable = Usar el ejecutable

menu-hangman = { $letters } · Palabra · Pista · Rendirse
menu-hangman-race = { $letters } · Palabra · Rendirse
menu-guess-word = Adivinar la palabra
menu-hint-cost = Una letra, a cambio de una vida y la mitad de los puntos
menu-already-guessed = Ya se probó
menu-words-from-column = Palabras: columna { $column }
menu-words-from-columns = Palabras: columnas { $columns }
menu-words-from-lines = Palabras: cada línea completa
menu-words-from-cells = Palabras: todas las celdas
menu-clues-from-column = Definiciones: columna { $column }
menu-no-clues = Definiciones: ninguna
menu-split-at = Columnas: separadas por «{ $mark }»
menu-split-at-tabs = Columnas: separadas por tabulaciones
menu-debugger = Puntos de ruptura · Memoria · Más
menu-breakpoint = Poner un punto de ruptura
menu-clear-breakpoint = Quitar el punto de ruptura { $place }
menu-run-back = Retroceder hasta el último punto de ruptura
menu-memory = Ver la memoria
menu-last-write = Retroceder hasta la última escritura
menu-show-stack = Mostrar la pila
menu-hide-stack = Ocultar la pila
menu-show-floats = Mostrar los registros de coma flotante
menu-hide-floats = Ocultar los registros de coma flotante
menu-output = Recibir toda la salida en un archivo
menu-format-bytes = Memoria en bytes
menu-format-words = Memoria en palabras
menu-format-doublewords = Memoria en palabras de 64 bits
menu-format-signed = Memoria en números con signo
menu-format-text = Memoria como texto
menu-into-libc = Entrar también en libc
menu-over-libc = Volver a saltar libc
menu-restart = Volver al principio
menu-send-key = Enviar una tecla
menu-open-exercise = Abrir un ejercicio
menu-open-verdict = Abrir un veredicto
menu-open-student = Abrir un estudiante
menu-other-work = Otras entregas, o la clase
menu-whole-class = Toda la clase
menu-rubric = Dar o quitar un criterio
menu-open-file = Abrir un archivo
menu-own-points = Cómo se calculan tus puntos
theme-standard = Palabras estándar
theme-server = Palabras de este servidor
theme-animals = Animales
theme-computing = Informática
theme-countries = Países
theme-films = Películas
theme-food = Comida
theme-home = Hogar
theme-music = Música
theme-nature = Naturaleza
theme-science = Ciencia
theme-sports = Deportes

modal-word = Adivina la palabra
modal-word-label = Si fallas la palabra, pierdes una vida
modal-guess-label = Una palabra de { $length } letras
modal-code = Adivina el código
modal-code-label = Elige { $pegs } entre { $colors }
modal-line = Escribe una línea
modal-line-label = Tu texto
modal-set-word = Elige una palabra
modal-set-word-label = Una palabra o una frase. Solo tú la ves
modal-set-short-word = De 4 a 7 letras. Solo tú la ves
modal-set-code = Elige un código. Solo tú lo ves
modal-set-code-label = Las letras de los colores
modal-breakpoint = Poner un punto de ruptura
modal-place-label = Número de línea, símbolo o dirección hex
modal-memory = Ver la memoria
modal-memory-label = Símbolo, registro o dirección; vacío oculta
modal-last-write = Retroceder hasta la última escritura
modal-last-write-label = Un registro, símbolo o dirección como [r1]
modal-source = Ejecutar ensamblador ARM
modal-source-label = Unas instrucciones o un programa entero
modal-solution-label = Tu solución
modal-points = Puntos finales, de 0 a { $most }
modal-points-empty = Déjalo vacío para usar los calculados

picture-won = ¡Ganaste!
picture-lost = Perdiste
picture-code = Cód.
picture-correct = En su lugar
picture-misplaced = Otro lugar

hangman-won =
    ¡Felicidades! ¡Adivinaste mi palabra en { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    } y te { $lives ->
        [one] quedó { $lives } vida
       *[other] quedaron { $lives } vidas
    }!
hangman-lost = Completaste HANGMAN.
hangman-secret = Mi palabra era { $word }.
hangman-too-long = Eso es demasiado largo.
hangman-no-guess = Prueba con una letra de la A a la Z o con la palabra completa.
hangman-no-guess-in-alphabet = Prueba con una de las letras { $letters } o con la palabra completa.
hangman-repeat = Ya probaste { $guess }. Intenta otra cosa.
hangman-wrong-length =
    Mi palabra tiene { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }. Prueba con una letra o con una palabra de esa longitud.
hangman-wrong-digits = Esas no son las cifras de mi palabra. Escríbelas tal como se ven, u omítelas.
hangman-no-such-length = No tengo palabras de esa longitud. Elige entre { $lengths } o bien 0 para cualquier longitud.
hangman-last-life = Una pista cuesta una vida, y esta es la última que tienes. Haz un intento.
hangman-last-letter = Solo falta una letra, y esa te toca encontrarla a ti.
hangman-bad-word = La palabra debe tener al menos 2 letras y como máximo 60 caracteres. Además de letras del alfabeto, puede llevar espacios, números y signos de puntuación.
mastermind-feedback =
    { $correct ->
        [one] { $correct } color correcto
       *[other] { $correct } colores correctos
    } en su lugar
    { $misplaced ->
        [one] { $misplaced } color correcto
       *[other] { $misplaced } colores correctos
    } fuera de lugar
mastermind-won =
    ¡Descifraste el código en { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }!
mastermind-lost = Se acabaron los intentos.
mastermind-secret = El código era { $code }.
mastermind-hint =
    Pista: { $count ->
        [one] queda { $count } código posible
       *[other] quedan { $count } códigos posibles
    }. Prueba { $code }.
mastermind-too-long = Eso es demasiado largo.
mastermind-wrong-count =
    Escribiste { $count ->
        [one] { $count } color
       *[other] { $count } colores
    }.
mastermind-no-color = Ahí hay algo que no es un color.
mastermind-no-code =
    Un código lleva { $pegs ->
        [one] { $pegs } color
       *[other] { $pegs } colores
    }, a elegir entre { $colors } (o del 1 al { $last }).
mastermind-repeat = Ya probaste { $code }. Intenta con otro código.
wordmind-won = ¡Encontraste la palabra en { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }!
wordmind-secret = La palabra era { $word }.
wordmind-hint = Pista: { $count ->
        [one] aún encaja { $count } palabra
       *[other] aún encajan { $count } palabras
    }. Prueba { $word }.
wordmind-wrong-length = Un intento es una palabra de { $count } letras.
wordmind-no-word = Esa no está en mi lista de palabras.
wordmind-repeat = Ya probaste { $word }. Prueba otra palabra.
wordmind-must-keep = Modo difícil: la letra { $place } debe ser { $letter }.
wordmind-must-use = Modo difícil: el intento debe tener { $letter }{ $count ->
        [one] {""}
       *[other] {" "}al menos { $count } veces
    }.
wordmind-bad-word = La palabra debe tener de 4 a 7 letras, y nada más.

game-hangman = Ahorcado
game-mastermind = Mastermind
game-wordmind = Wordmind
game-cartridge = cartucho
board-evil-hangman = Ahorcado malvado
board-super-mastermind = Super Mastermind
board-a-player = Alguien
board-and-more = y { $count } más
board-practice = Práctica sin puntos: hay muy pocas palabras de esa longitud
board-own-code = Tu propio código · en privado, sin puntos
board-daily = Reto diario · { $day }
board-solo = Partida individual
board-private = Partida privada
board-race = Carrera · privada, sin puntos
board-challenge = Desafío de { $who }
board-challenge-by-nobody = Desafío de alguien
board-points = Puntos
board-challenge-points = Puntos de desafío
board-halved = { $points }, a la mitad por una pista
board-players = Participantes
board-ordinal = { $rank }.º
board-rank-new = { $rank } del canal
board-rank-so-far = { $rank } por ahora
board-rank-same = sigue { $rank }
board-rank-up = sube del { $was } al { $rank }
board-rank-down = baja del { $was } al { $rank }
board-streak = racha de { $count }
board-streak-over = termina la racha de { $count }
board-stopped = Se detuvo el programa
board-gave-up = { $who } se rindió
board-moved = Este tablero ahora está [más abajo]({ $link }).
board-daily-moved = Este reto diario tiene un tablero más reciente.
board-private-moved = Esta partida tiene un tablero más reciente.
board-length =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
board-clue = Definición: { $clue }
board-letters-guessed = Letras probadas: { $letters }
board-no-letters-guessed = Letras probadas: ninguna aún
board-wrong-words = Palabras falladas: { $words }
board-lives-lost = Vidas perdidas: { $lives }
board-no-lives-lost = Vidas perdidas: ninguna
board-found-letter = { $who } acertó la { $letter }
board-found-word = { $who } acertó la palabra
board-missed = { $who } falló con { $guess }
board-took-letter-hint = { $who } pidió una pista: { $letter }
board-took-earlier-hint = Pista pedida antes por { $who }
board-took-hint = Pista pedida por { $who }.
board-break-the-code =
    Descifra mi código de { $pegs ->
        [one] { $pegs } color, que puede repetirse
       *[other] { $pegs } colores, que pueden repetirse
    }:
board-hint-halves = Una pista reduce los puntos a la mitad.
board-guessers = Intento { $guessers }
board-guesser = { $number } de { $who }
board-picking = { $who } está eligiendo: { $pegs }
board-codes-left = Códigos posibles tras cada intento: { $counts }
board-guesses-left =
    { $count ->
        [one] Queda { $count } intento
       *[other] Quedan { $count } intentos
    }
board-keys = ● en su lugar ○ otro lugar
board-hard = difícil
board-find-the-word = Encuentra mi palabra de { $length } letras.
board-hard-rule = Un intento debe mantener cada ✅ en su sitio y usar cada 🔸.
board-in-word = En la palabra: { $letters }
board-untried = Sin probar: { $letters }
board-marks = ✅ bien 🔸 en otro sitio ⬛ no está
board-game-over = Fin de la partida
board-program-ended = El programa terminó.
board-score = Puntuación
board-scored = { $who } obtuvo { $score }
board-latest-line = Última línea de { $who }
board-latest-key = Última tecla de { $who }
board-latest-end = Entrada terminada por { $who }
board-takes-keys = Las teclas se envían sin Enter

alt-blank = hueco
alt-lives-left =
    { $count ->
        [one] Queda { $count } vida.
       *[other] Quedan { $count } vidas.
    }
alt-guess = { $code }: { $correct } en su lugar, { $misplaced } fuera de lugar.
alt-no-guesses = Aún no hay intentos.
alt-absent = no está

count-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
count-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
count-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
count-guesses = { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
count-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }

play-just-begun = Acaba de empezar una partida nueva. [Ir a su tablero]({ $link }).
play-private = Solo tú ves esto. Los intentos que escribas en este canal llegarán aquí hasta que uses el tablero del canal.
play-private-running = Ya tienes una partida privada en curso aquí. Termínala, o usa `/giveup`.
play-running = Ya hay una partida en curso aquí.
play-join-in = Únete o termínala con `/giveup`.
play-own-one = Juega la tuya con `private:true`.
play-list-gone = Esa lista se ha eliminado, así que esta partida usa las palabras estándar.
play-over = Esa partida ya terminó.
play-over-move = Esa partida ya terminó, así que tu jugada no se hizo.
play-own-over = Tu partida privada o tu reto del día ya terminó, así que tu jugada no se hizo: { $text }
play-start-one = Empieza una con `{ $command }`.
play-give-up = ¿Quieres rendirte? La partida terminará para todos aquí.
play-give-up-daily = ¿Quieres rendirte? No tendrás otra oportunidad con este reto.
play-give-up-private = ¿Quieres rendirte?
play-which-to-end = ¿Qué partida quieres terminar?
play-daily-once = El reto del día no da otra oportunidad.
play-set-aside = Se apartó la partida dañada. Ya se puede empezar otra.
play-cancelled = Cancelado.
play-given-up = Te rendiste en la partida.
race-title = Carrera: { $game }
race-open = Todos reciben el mismo secreto, en un tablero que solo ve cada cual. Termina { $endsAt }.
race-ends = La carrera termina { $endsAt }.
race-rules = Gana quien use menos intentos, y luego quien acabe antes. Sin pistas ni puntos.
race-nobody = Nadie se ha unido.
race-over = La carrera ha terminado.
race-secret = El secreto era **{ $secret }**.
race-running = Esta carrera sigue en marcha.
race-in-the-way = Tienes una partida privada de este juego aquí. ¿Te rindes y te unes a la carrera?
review-left = Secretos posibles: { $before } → { $after }
review-found = Secretos posibles: { $before } → acertado
review-scores = Destreza **{ $skill }** · Suerte **{ $luck }**
review-hint = La pista habría jugado { $hint }
review-average = De media
review-legend = La destreza es 100 si un intento deja de media tan pocos secretos como la pista. La suerte es la parte de los secretos que habría dejado más.

daily-title = { $game } del día
daily-played = Ya jugaste el reto de hoy. Habrá uno nuevo { $nextAt }.
daily-unfinished = No has terminado el reto del { $day }. Se cierra { $closesAt }.
daily-solved =
    { $who } lo resolvió en { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }.
daily-unsolved = { $who } no lo resolvió.
daily-standing =
    Racha: { $streak ->
        [one] { $streak } día
       *[other] { $streak } días
    } · Puesto { $rank } de { $players } por ahora
post-title = Retos del día · { $day }
post-solvers = { $game } de ayer: lo resolvieron
post-nobody = Ayer nadie resolvió ningún reto.
post-streak =
    Racha del servidor: { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
post-no-streak = Resuelve uno hoy para empezar la racha del servidor.

ranking-title = Clasificación · { $category }
ranking-overall = General
ranking-challenges = Desafíos
ranking-best-score = récord: { $score }
ranking-today = Hoy
ranking-yesterday = Ayer
ranking-all-time = Total
ranking-season = Temporada { $season }
ranking-last-season = Temporada { $season }, resultado final
ranking-week = Esta semana
ranking-month = Este mes
ranking-server = Todo el servidor
ranking-channel = Este canal
ranking-page = Página { $page } de { $pages }
ranking-left-out =
    { $count ->
        [one] Se omitió { $count } registro dañado
       *[other] Se omitieron { $count } registros dañados
    } o de una versión más reciente
ranking-own = Puesto de { $who }
ranking-high-scores = Récords de cartuchos
ranking-no-overall = Aquí no hay puntos en la clasificación general. Los retos diarios, los desafíos y los cartuchos se clasifican aparte.
ranking-nobody = Aquí nadie tiene puntos todavía.
ranking-nobody-then = Aquí nadie obtuvo puntos.
ranking-elsewhere = En este canal nadie tiene puntos, pero el servidor tiene clasificación.
ranking-channel-games-only = Solo cuentan las partidas de canal: los retos diarios y los desafíos tienen sus propias clasificaciones.
stats-title = Estadísticas
stats-solved =
    { $games }, { $solved ->
        [one] { $solved } resuelta
       *[other] { $solved } resueltas
    }
stats-streak = Racha: { $streak }, mejor: { $best }
stats-chart = Intentos hasta resolver:
stats-legend = Una victoria es una jugada ganadora. La racha cuenta las partidas resueltas seguidas o, en los retos diarios, los días.
stats-cartridges = Cartuchos
stats-none = Aún no hay partidas terminadas aquí.
stats-cartridges-count = La partida de un cartucho solo cuenta si da una puntuación.

proof-of-daily = Este es el reto diario del { $day }.
proof-of-unfinished = No lo terminaste, así que esta partida se abandona de inmediato para mostrar el secreto.
proof-committed = El primer tablero dejó fijado `{ $commitment }` (Commitment), un hash del programa y de esta semilla: `{ $seed }`
proof-took =
    La partida llevó { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } y { $instructions ->
        [one] { $instructions } instrucción ARM
       *[other] { $instructions } instrucciones ARM
    }. Para repetirla y comprobarla, guarda el archivo y ejecuta:
proof-file = La semilla, las jugadas, la transcripción y el programa de la partida

list-word-headings = palabra, palabras, término, términos, respuesta, respuestas, frase, frases
list-clue-headings = pista, pistas, definición, definiciones, significado, significados, descripción, descripciones, pregunta, preguntas, traducción, traducciones
list-accepted =
    { $count ->
        [one] { $count } palabra aceptada
       *[other] { $count } palabras aceptadas
    }
list-header = La línea { $line } es un encabezado y no entra en el juego: { $text }
list-language = Idioma: { $language }
list-is-default = `/hangman` usa esta lista si no se indica un tema.
list-is-named = `/hangman theme:{ $name }` usa esta lista.
list-names = Listas con nombre aquí: { $names }
list-none = Este servidor no tiene ninguna lista de palabras. Agrega una con `/wordlist upload`.
list-no-default = Este servidor no tiene lista predeterminada.
list-no-such = Este servidor no tiene ninguna lista con ese nombre.
list-removed = Se eliminó la lista. Las partidas en curso la usarán hasta terminar.
list-accepted-file = Las palabras aceptadas
list-skipped-file = Las entradas omitidas, cada una tras su número de línea
list-skipped =
    { $count ->
        [one] { $count } omitida
       *[other] { $count } omitidas
    } por { $reason }
list-example = "{ $text }" (línea { $line })
skipped-duplicate = repetirse
skipped-character = tener un carácter que no se puede jugar
skipped-script = no usar el alfabeto de la lista, que debe ser latino, cirílico o griego
skipped-rare = tener una letra poco común, en un alfabeto de más de 42
skipped-short = tener menos de 2 letras
skipped-long = tener más de 60 caracteres
skipped-comment = tratarse de un comentario
skipped-header = repetir el encabezado
skipped-section = no tener pista
skipped-title = ser un título o un pie
skipped-column = estar en una columna sin usar
skipped-phrase = tener más de una palabra
skipped-accent = tener un carácter que no es una letra de la A a la Z
skipped-twenty = tener más de 20 letras
list-where = ¿Dónde están las palabras?
list-begins = Este archivo se puede leer de varias formas, así que aún no se guardó nada. Sus filas:
list-would-deal = Con las opciones de abajo, sus palabras ({ $count }) serían:
list-left-out = Queda fuera
list-numbers-dropped = El número delante de cada entrada, como en "{ $text }"
list-cancelled = No se guardó nada.
list-not-utf8 = El archivo no es texto UTF-8. Guárdalo como UTF-8 (en Excel, "CSV UTF-8") e inténtalo de nuevo.
list-other-json = El archivo es JSON, pero no es una lista de palabras como `["apple", "banana"]`.
list-no-words = El archivo no tiene ninguna palabra que se pueda jugar. Pon una palabra o frase en cada línea.
list-scrap =
    Se omitiría la mayor parte del archivo y solo { $count ->
        [one] quedaría { $count } palabra
       *[other] quedarían { $count } palabras
    }. Corrige o quita esas líneas e inténtalo de nuevo.
list-unchanged = No cambió nada.

cartridge-added = El cartucho **{ $title }** está listo. Cualquiera puede jugarlo aquí con `/play { $name }`.
cartridge-replaced = Se reemplazó **{ $title }**, y `/play { $name }` inicia la versión nueva. Las partidas en curso terminan con la anterior.
cartridge-prebuilt = Usa el ejecutable del zip, **{ $executable }**. El código fuente que lo acompaña no se compiló.
cartridge-removed = Se eliminó el cartucho. Las partidas en curso lo siguen usando hasta terminar.
cartridge-none = Aquí todavía no hay cartuchos.
cartridge-by = subido por { $who }
cartridge-by-operator = de quien opera el bot
cartridge-room = Subidos: { $used } de { $most }
cartridge-storage = Los cartuchos subidos, las listas y los cartuchos en marcha usan { $used } de { $most } MiB
cartridge-other-running = **{ $running }** está en curso en este canal, donde solo cabe un cartucho. ¿Terminar la partida para todos y jugar a **{ $wanted }**?
cartridge-older-running = En este canal está en curso una versión anterior de **{ $running }**. ¿Terminar la partida para todos y jugar a la versión nueva?
cartridge-private-running = Tu partida privada de **{ $running }** está en curso en este canal. ¿Terminarla y empezar **{ $wanted }**?
cartridge-played = { $who } ha jugado.

## The debugger. Back, Step, Continue and Type are its buttons.

debugger-title = Depurador · { $game }
debugger-registers = Registros, en hex (* cambió)
debugger-decimal = En decimal
debugger-memory = Memoria en { $watched } ({ $address })
debugger-unmapped = Ahí no hay memoria asignada.
debugger-calls = Llamado desde
debugger-terminal = Terminal
debugger-waiting = El programa espera una entrada. Pulsa Escribir.
debugger-reads = Aquí el programa lee «{ $text }». Da un paso o escribe otra cosa.
debugger-reads-end = Aquí el programa lee el fin de la entrada. Da un paso para seguir, o escribe otra cosa.
debugger-exits = El programa termina aquí, con el estado { $status }.
debugger-go-back = Atrás muestra cómo se llegó aquí.
debugger-at-breakpoint = En un punto de ruptura.
debugger-at-start = No se puede retroceder más.
debugger-no-breakpoint-before = Hasta aquí no se pasó por ningún punto de ruptura. Pon uno y luego retrocede.
debugger-unknown-place = Este programa no tiene ese símbolo, registro ni línea. Una dirección se escribe así: `0x10074`.
debugger-not-code = Ahí no hay ninguna instrucción, así que no puede tener un punto de ruptura.
debugger-too-many-breakpoints = Puede haber hasta { $most } puntos de ruptura. Quita uno primero.
debugger-too-slow = El programa agotó el tiempo de un turno sin detenerse. Avanza paso a paso para ver qué repite.
debugger-position-lost = Armcade se actualizó, así que el programa volvió al principio. Se conservan la entrada y los puntos de ruptura.
debugger-now = Ahora
debugger-stack = Pila
debugger-floats = Registros de coma flotante distintos de cero
debugger-no-floats = Todos valen cero.
debugger-stops = El programa se detiene aquí.
debugger-source-end = El final de { $file }
debugger-breakpoint-set = Hay un punto de ruptura en { $place }. Continuar llega hasta él.
debugger-last-write = Esta instrucción fue la última en escribirlo. Da un paso para verlo.
debugger-library-write = Lo escribió por última vez la biblioteca de C, en la que entra esta instrucción. Da un paso para verlo.
debugger-never-written = Nada lo ha escrito desde el inicio.
debugger-shared = { $who } detuvo **{ $game }** en el depurador. Abre tu propia copia, en la misma instrucción.
debugger-tip-hangman = Para ver cómo juzga un intento, pon un punto de ruptura en `take_guess` y pulsa Seguir.
debugger-tip-mastermind = Para ver cómo puntúa un intento, pon un punto de ruptura en `find_correct` y pulsa Seguir.
debugger-tip-wordmind = Para ver cómo marca un intento, pon un punto de parada en `mark_guess` y continúa.

source-file = El código fuente
source-output = Toda la salida
source-output-cut = Este es el final de la salida. El archivo `output.txt` la tiene desde el principio.
source-details = Todo lo que no cupo en el mensaje
source-shared = { $who } ejecutó esto:
source-exited = Estado de salida { $status }
source-ran = Se ejecutó hasta el final.
source-stopped = Se detuvo en un salto a sí mismo.
source-after-end = Siguió corriendo tras el fin de la entrada. Al final, scanf y getchar devuelven -1, y read y fgets 0.
source-registers = Registros que escribió tu código, y los indicadores
source-line = línea { $line }
source-error = Error
source-note = Nota
source-hint-immediate = Ese valor inmediato no cabe en esta instrucción. Cárgalo antes en un registro, como en `ldr r1, =0x12345` o `ldr x1, =0x12345`.
source-hint-global = El enlazador no ve esta etiqueta. Añade una línea con `.global` y su nombre, como `.global main`.
source-hint-undefined = Ninguna etiqueta se llama así. Revisa la ortografía, las mayúsculas y si está en otro archivo.
source-hint-no-main = No hay `main`. Un programa que llama a la biblioteca de C empieza en una etiqueta `main:`, en minúsculas, y tiene una línea `.global main`.
source-hint-local-label = Un número seguido de f necesita una etiqueta con ese número más abajo, y seguido de b, una más arriba. Añade la etiqueta o cambia la letra.
source-hint-unaligned = Los datos sobre esta etiqueta la dejan en una dirección no alineada, y su código no puede ejecutarse. Pon `.balign 4` antes de la etiqueta, o mueve los datos a `.data`.
source-hint-no-libc = Nada en tu archivo tiene ese nombre, y este ejercicio se enlaza sin la biblioteca de C.
source-hint-operands = Esta instrucción no admite esos operandos. Revisa cuántos son, su orden y tamaño, y los desplazamientos o corchetes.
source-hint-twice = Dos archivos definen esa etiqueta. Todo el código se enlaza en un solo programa, así que envía cada programa por separado.
source-hint-label-twice = Una línea anterior tiene la misma etiqueta. Cada una debe ser distinta, incluso en otra función.
source-hint-far-label = Esta instrucción solo alcanza etiquetas definidas en la misma sección. Para otra, carga antes su dirección, como en `ldr r1, =name`.
source-hint-64-bit-register = Los registros como x0 y w0 son de AArch64. Esto se ensambló como ARM de 32 bits, cuyos registros van de r0 a r15.
source-hint-32-bit-register = Los registros como r0, y push, pop y bx, son de ARM de 32 bits. Esto se ensambló como AArch64, cuyos registros van de x0 a x30 y de w0 a w30.
source-hint-only-32-bit = En AArch64 solo un salto puede llevar una condición en su nombre. Salta por encima de la instrucción, o usa `csel`.
source-hint-only-64-bit = Así se escribe en AArch64, y esto se ensambló como ARM de 32 bits. Ahí, `bx lr` vuelve, y `cmp` con una condición como `beq` o `moveq` decide.
source-hint-narrow-address = Una dirección tiene 64 bits, así que usa registros x entre los corchetes.
source-hint-comment = En el ensamblador de GNU un comentario empieza con `//`, o en ARM de 32 bits también con `@`. Un punto y coma empieza otra instrucción.
source-hint-semicolon = aquí `;` no inicia un comentario, así que lo que sigue también se ensambla. Un comentario empieza con `//`.
source-hint-file = Un código solo puede incluir los archivos que lo acompañan: en su zip o, en una terminal, en su carpeta y subcarpetas.
source-hint-instruction = Esa instrucción no existe: revisa la ortografía. Una etiqueta lleva dos puntos al final.
source-hint-directive = No existe esa directiva: revisa cómo se escribe.
source-hint-address = Un número lleva `#` delante. Para la dirección de una etiqueta, escribe `ldr r0, =name`.
source-dialect-keil = Parece el dialecto de Keil (armasm), y Armcade usa el ensamblador de GNU. Escribe `.text` por AREA, `.global` por EXPORT, `.word` por DCD, dos puntos tras cada etiqueta y `@` antes de un comentario.
source-dialect-armsim = Parece un programa para ARMSim, cuyos códigos swi no existen en Linux. Linux recibe el número de la llamada en r7 y luego svc 0, y un comentario empieza con `@`.
source-dialect-apple = Parece ensamblador para Mac, y Armcade ejecuta Linux. Escribe `ldr x0, =name` en lugar de `@PAGE` y `@PAGEOFF`, sin guion bajo antes de main o printf.
source-dialect-x86 = Parece ensamblador x86, y Armcade ejecuta ARM.
source-dialect-c = Parece C, y Armcade solo ensambla. Un programa en C que hayas compilado para ARM puede ser un cartucho.
source-too-long = Un archivo de código puede tener como máximo { $most } KiB.
source-too-many = Un zip puede tener como máximo { $most } archivos de código.
source-several = Varios archivos tienen { $name }, y un programa solo puede tomar uno:
source-bad-zip = No se puede descomprimir el zip:
source-fault-no-function = No hay ninguna etiqueta { $name }. El ejercicio pide una función con ese nombre, como en su archivo inicial.
source-fault-supplied = El ejercicio ya incluye { $name }. Quita el tuyo, para que se llame al incluido.
source-fault-not-text = No es un archivo de texto en UTF-8. Guarda el código como UTF-8. Un ejecutable o un zip se sube con `/cartridge upload`.
source-fault-rich-text = Es un documento de texto enriquecido (RTF). Guarda el código como texto sin formato en UTF-8. En TextEdit: Formato, y Convertir a texto normal.
source-fault-over-limit = Al ensamblarlo se superó un límite de tiempo, memoria o tamaño. Busca un `.rept` o un `.space` enorme. Un arreglo grande y vacío va en `.bss`.
source-fault-no-code = No hay ninguna instrucción que ejecutar. El código va después de una línea con `.text`.
source-fault-no-source = No contiene ensamblador. El nombre de un archivo fuente termina en `.s`, `.S` o `.asm`.
source-fault-no-entry = Un cartucho necesita una etiqueta `_start` o main donde empezar. `/asm` ejecuta unas instrucciones sin ninguna.
source-fault-bad-name = Un archivo del zip tiene un nombre demasiado largo, o igual al de una carpeta. Cámbiale el nombre.
source-no-tools = Faltan las herramientas para esto. Están en los paquetes de Debian { $packages }.
source-unloadable = Se ensambló, pero no se puede ejecutar:
source-warning = Advertencia: { $place }: { $cause }
source-warning-sp-access = sp no está alineado a 16 bytes aquí, y una placa real da un error de bus. Mueve sp en múltiplos de 16.
source-warning-misaligned = la dirección { $detail } no está alineada a 4 bytes, y una placa real da un error de bus. Pon `.balign 4` antes de los datos.
source-warning-sp-call = sp no está alineado a { $detail } bytes en esta llamada, y la función puede fallar, o printf imprimir mal un double. Apila un número par de registros.
source-warning-sp-below = aquí se usa memoria por debajo de sp, que en una placa real un manejador de señales puede sobrescribir en cualquier momento. Baja sp primero y súbelo al final.
source-warning-upper-bits = { $detail } tiene 32 bits, pero se usan los 64. Quien llama puede dejar cualquier cosa en la mitad alta. Usa el registro w, o extiéndelo con `uxtw` o `sxtw`.
source-warning-clobbered = esta función vuelve con { $detail } cambiado, y quien la llame, como un código en C, puede necesitar el valor anterior. Guarda y restaura esos registros.
source-warning-sp-changed = esta función vuelve con sp desplazado { $detail } bytes. Lo que apila y lo que desapila no coincide.
source-warning-lost-lr = esta llamada sobrescribe lr (x30), y la función que la hace ya no puede volver. Guarda lr antes de la llamada y restáuralo después.
source-warning-wrong-set = esto se ejecuta con el juego de instrucciones equivocado, ARM por Thumb o al revés. Pon `.thumb_func` antes de la etiqueta de una función Thumb.
source-warning-runs-off = el programa sigue tras esta instrucción, por bytes que no son tu código. Vuelve, termina o salta aquí.
source-warning-not-exit = esta llamada al sistema no es exit, y no le sigue ningún código. Para exit, antes va `mov r7, #1` en ARM, y `mov x8, #93` en AArch64.
source-warning-start-returns = nadie llamó a `_start`, así que no puede volver. Termínalo con la llamada exit: `mov r7, #1` en ARM o `mov x8, #93` en AArch64, y luego `svc 0`.
crash-fault-past-code = Violación de segmento: el programa pasó del final de su código, hasta { $at }.
crash-fault-stack-jump = Violación de segmento: salto a { $at }, en la pila.
crash-fault-data-jump = Violación de segmento: salto a { $at }, que son datos.
crash-fault-unmapped-jump = Violación de segmento: salto a la dirección sin memoria { $at }.
crash-fault-read-only = Violación de segmento: escritura en la dirección de solo lectura { $at }.
crash-fault-unmapped-read = Violación de segmento: lectura de la dirección sin memoria { $at }.
crash-fault-unmapped-write = Violación de segmento: escritura en la dirección sin memoria { $at }.
crash-fault-overflow-read = Desbordamiento de pila: lectura de { $at }, más allá de su límite de { $limit } MiB.
crash-fault-overflow-write = Desbordamiento de pila: escritura en { $at }, más allá de su límite de { $limit } MiB.
crash-fault-illegal = Instrucción ilegal: el procesador encontró algo que no puede ejecutar.
crash-fault-breakpoint = Punto de interrupción: el programa ejecutó una instrucción bkpt.
crash-fault-misaligned = Error de bus: una dirección no estaba alineada.
crash-fault-abort = Abortado: el programa llamó a abort, falló una aserción o dañó su montón o su pila.
crash-fault-division = Excepción aritmética: el programa dividió entre cero.
crash-fault-signal = El programa se envió la señal { $number }.
crash-fault-simulator-call = Llamada al sistema desconocida: swi 0x{ $number } es de un simulador como ARMSim. Linux toma el número de la llamada en r7, y luego svc 0.
crash-fault-instructions = El programa no había terminado al llegar a su límite de { $limit } instrucciones por turno sin pedir entrada.
crash-fault-case-instructions = El programa no había terminado al llegar a su límite de { $limit } instrucciones.
crash-fault-seconds = El programa no había terminado al llegar a su límite de { $limit } segundos de procesador por turno sin pedir entrada.
crash-fault-output = El programa superó su límite de { $limit } bytes de salida por turno.
crash-fault-memory = El programa superó su límite de { $limit } bytes de memoria.
crash-fault-mappings = El programa superó su límite de { $limit } regiones de memoria.
crash-fault-too-large-to-save = La memoria y los archivos del programa ocupan, comprimidos, más de { $limit } bytes, que es el máximo que puede guardar entre jugadas.
crash-cause-endless-loop = Está en un bucle sin fin: ningún salto sale de él.
crash-cause-recursion = Una recursión fue demasiado profunda. ¿Llega alguna vez a su caso base?
crash-cause-lost-lr = { $name } hace una llamada en { $call } sin guardar lr, así que no puede volver. Guarda lr antes de su primera llamada y restáuralo tras la última.
crash-cause-privileged = Los registros del sistema y los modos del procesador son del núcleo, así que, si esta línea usa alguno, quítala. Si no, este procesador no tiene esa instrucción.
crash-cause-data = Estos bytes son datos entre el código. Los datos van en .data.
crash-guess-exit = Termínalo con exit: { $call }.
crash-guess-stack = ¿Se guardó lr antes de un bl, y coinciden los push y los pop? Aquí nunca se ejecuta código en la pila.
crash-guess-data = El código va en .text, así que pon .text antes de esa etiqueta.
crash-guess-jump = ¿Coinciden los push y los pop?
crash-guess-arguments = Fue en la biblioteca de C, así que revisa las direcciones que recibió la llamada.
crash-guess-loop = O nunca se toma la salida de un bucle, o el trabajo necesita más que eso.
crash-advice-read-only = Las variables van en .data o .bss.
crash-advice-null = ¿Se usa un valor como si fuera un puntero?
crash-advice-device = Esto es Linux, sin los dispositivos de una placa en memoria.
crash-advice-engine = Las instrucciones más recientes necesitan el motor nativo (libunicorn2).
crash-remedy = En la carpeta de quien opera el bot, un cartridge.json puede subir limits.{ $limit }.
crash-was-here = Estaba aquí:
crash-last-own = Tu última instrucción fue { $place }
crash-callers = Probablemente llamado desde { $calls }
crash-more-calls = { $count } llamadas más
crash-registers = Registros

verdict-passed = Aprobado
verdict-handed = Entregado
verdict-wrong = Respuesta incorrecta
verdict-crashed = Falló al ejecutarse
verdict-slow = Demasiado lento
verdict-convention = Rompió la convención de llamada
verdict-forbidden = No permitido
verdict-unassembled = No se ensambló
lab-title = El curso de ARM
lab-progress = Aprobados: { $passed } de { $count }.
lab-next = Siguiente: **{ $title }**
lab-all-passed = Ya están todos. Ahora intenta superar el par, o prueba la otra arquitectura.
lab-owed = está por entregar: mira `/assignment list`.
lab-managers-read = Los administradores y ayudantes de este servidor pueden leer lo que entregas.
lab-examples = Ejemplos
lab-rubric = Una persona califica: { $items }
lab-afterwards = después, { $name }
lab-how-to-submit = Escribe tu solución en Enviar, o manda un archivo con `/lab exercise:{ $name } file:`
lab-part-input = entrada
lab-part-output = imprime
lab-part-printed = tus funciones imprimen
lab-part-dialog = una forma de hacerlo
lab-part-result = devuelve
lab-part-status = termina con
lab-part-calls = llama a
lab-nothing = (nada)
lab-given = El caso fallido más pequeño encontrado:
lab-earlier = Solo falla cuando se la llama por segunda vez. ¿Conserva alguna variable su valor de la llamada anterior? Esa llamada fue:
lab-expected = Se esperaba:
lab-came = El tuyo:
lab-dialog = El juez jugó con tu programa:
lab-checker-says = Qué falla:
lab-checker-failed = Tu solución está guardada y cuenta desde que llegó. Falló el verificador del ejercicio, y no es culpa tuya. Avisa a tu docente: se juzgará cuando lo arregle.
lab-too-alike = Cada ejecución fue correcta, pero se parecían demasiado: al menos { $count } deben ser distintas. ¿Se sortea el secreto cada vez? Usa el reloj como semilla, o getrandom.
lab-forbidden = Este ejercicio no permite { $name }.
lab-in-function = En una llamada a { $name }:
lab-in-group = En el grupo **{ $name }**:
lab-secret-group = Falla en el grupo **{ $name }**, cuyos casos son secretos.
lab-score = Puntos: { $score } de { $of }
lab-points = { $score } de { $of }
lab-unused = Guardado, pero sin usar: { $names }
lab-builds = Se ensambla bien.
lab-does-not-build = ⚠️ No se ensambla, así que no se puede jugar.
lab-example = Ejemplo { $number }:
lab-example-crashed = ⚠️ Falló o no terminó en el ejemplo { $number }.
lab-still-waiting = Seguía esperando una entrada.
lab-other-starter = Para escribir AArch64, parte de su propia plantilla: pulsa el botón de AArch64.
lab-choose-file = Elige el archivo que se juzga
lab-differs-at = La salida difiere por primera vez en la línea { $line }.
lab-differs-in-words = Se esperaba: { $expected }. Lo tuyo: { $came }.
lab-differs-unseen = La diferencia puede ser difícil de ver. En el carácter { $column }, se esperaba: { $expected }. El tuyo: { $came }.
lab-differs-at-index = { $name } difiere por primera vez en el índice { $index }.
lab-differs-at-call = Las llamadas difieren por primera vez en la número { $call }.
lab-too-slow = No terminó con las instrucciones que permite este caso ({ $limit }). ¿Hay un bucle que nunca acaba?
lab-too-slow-in-all = Cada caso terminó, pero juntos usaron más instrucciones de las permitidas ({ $limit }).
lab-breach-registers = Sin guardar: { $names }. Quien llama aún necesita lo que había ahí. Guarda el registro en la pila antes de usarlo y restáuralo antes de volver.
lab-breach-sp = Volvió con { $names } cambiado. Saca de la pila todo lo que pongas en ella.
lab-breach-stack = Escribió por encima de { $names }, en la pila de quien llama. Haz sitio antes, bajando { $names }.
lab-breach-no-return = { $names } no volvió a quien la llamó. Una función debe volver, no terminar el programa.
lab-breach-no-return-instruction = { $names } siguió más allá de su última instrucción. Termínala con `bx lr`, o en AArch64 con `ret`. Si ya está, ¿queda debajo de una línea con .data o .bss? Esas van al final del todo.
lab-breach-no-exit = El programa siguió más allá de su última instrucción, sin volver ni terminar. ¿Queda su final debajo de una línea con .data o .bss? Esas van al final del todo.
lab-breach-constant = Cambió { $names }, que debe quedar como estaba.
lab-breach-outside = Escribió antes del inicio de { $names }.
lab-breach-past-end = Pasó del final de { $names }.
lab-breach-cut-pointer = Solo conservó los 32 bits bajos del puntero { $names }. En una placa real esa dirección supera los 4 GiB, así que da un fallo de segmentación. Guarda los punteros en registros x, no w.
lab-mistake = La respuesta es correcta, pero mira { $place }: { $cause }
lab-figure-instructions = Instrucciones ejecutadas: { $count } (par { $par })
lab-figure-bytes = Bytes: { $count } (par { $par })
lab-unranked-libc = No entra en la clasificación: llama a libc, cuyas instrucciones no se cuentan, y la solución de referencia no lo hace.
lab-unranked-uneven = No entra en la clasificación: frente al par, es mucho más lenta en los casos aleatorios que en los fijos, que son los que se cuentan.
lab-waiting = Tu solución está guardada y cuenta desde que llegó. Aún no tiene veredicto, y el bot seguirá intentándolo. No hace falta enviarla otra vez.
lab-judging = Tu solución está guardada y cuenta desde que llegó. Su veredicto aparecerá aquí. No hace falta enviarla otra vez.
lab-waiting-for-tools = Tu solución está guardada y cuenta desde que llegó. Se evaluará cuando el bot tenga las herramientas necesarias.
lab-repeated = Enviaste esto por primera vez { $sentAt }. Cuenta una sola vez, desde entonces.
lab-not-text = Esto no es un zip ni un archivo de texto en UTF-8. Guarda el código como UTF-8 y envíalo otra vez.
lab-too-large = Una entrega puede tener como máximo { $most } MiB. Quita los ejecutables y las imágenes grandes, y envíala otra vez.
lab-outside-server = Lo que haces fuera de un servidor no cuenta para ninguna tarea. Para entregarlo, envíalo en el servidor de tu curso.
lab-judged-again = Un ejercicio o el juez ha cambiado, así que tu trabajo se evaluó de nuevo. Estos veredictos son nuevos:
lab-changed = `{ $name }`, enviado { $sentAt }: { $was } → **{ $now }**
lab-assignment = Tarea
lab-handed-in = Entregado a tiempo en **{ $name }**.
lab-handed-in-late = Entregado en **{ $name }**, y marcado con retraso.
lab-closed = **{ $name }** ya cerró, así que esto no queda entregado ahí. Un docente puede darte más tiempo.
lab-unassigned = Ninguna tarea tenía este ejercicio, así que ningún docente ve esto. Envíalo de nuevo cuando la haya.
lab-not-handed-in = No entregado
lab-playing = Esta partida usa tu propio { $names }. Solo tú puedes verla.
lab-playing-whole = Este es tu propio { $names }. El bot ya ha escrito su primera línea sin mostrarla, así que empieza a adivinar.
lab-playing-other = Tu partida privada de **{ $running }** está en curso en este canal. ¿Terminarla y jugar con tu última solución aprobada de **{ $wanted }**?
lab-ranked-by-instructions = Menos instrucciones ejecutadas en los casos fijos. El par es el de la solución de referencia.
lab-ranked-by-bytes = Menos bytes de código y datos. El par es el de la solución de referencia.
lab-par = { $architecture } · par { $par }
lab-nobody = Nadie aquí.
lab-exercise-added = `{ $name }` ya está en el `/lab` de este servidor.
lab-exercise-replaced = `{ $name }` se ha reemplazado. Sus casos y su código son los mismos, así que sus veredictos y clasificaciones se mantienen.
lab-exercise-changed = `{ $name }` se ha reemplazado, y sus envíos se están evaluando de nuevo. `/assignment results` dice cuántos faltan. Quien tenga otro veredicto lo sabrá en su próximo `/lab`.
lab-no-random = ⚠️ No tiene casos aleatorios. Cada caso que falla se le muestra al estudiante, que puede aprobar copiando esas respuestas una a una. Para evitarlo, añade `random` a exercise.json.
lab-is-open = No tiene `arm.s` ni `aarch64.s`, así que es abierto: acepta cualquier entrega, y una persona la califica con `/assignment review`.
lab-exercise-remove = ¿Eliminar `{ $name }` y sus clasificaciones? No se puede deshacer. Envíos de estudiantes que se borran con él: { $count }.
lab-exercise-removed = El ejercicio se ha eliminado, con sus envíos y clasificaciones.
lab-storage = Este servidor usa { $used } de sus { $most } MiB de almacenamiento, y { $students } MiB son trabajo de estudiantes.
lab-storage-low = Cuando se llene, nadie podrá entregar nada. Para liberar espacio, usa `/assignment remove` con lo que ya hayas corregido, y luego el botón. Borra los envíos de todos, salvo sus entregas y sus mejores y últimos aprobados. `/cartridge remove` y `/wordlist remove` liberan el resto.
lab-tries-erased = Los intentos de práctica se han borrado.
assignment-title = Tareas
assignment-none = Este servidor no tiene tareas. Un administrador puede crear una con `/assignment create`.
assignment-created = Nueva tarea: { $name }
assignment-extended = Más tiempo para { $name }
assignment-changed = Cambios en { $name }
assignment-due = Plazo: { $time } ({ $zone }), { $dueAt }
assignment-penalty = Cada día empezado después cuesta un { $penalty } %.
assignment-closes = No se acepta nada después de { $time }.
assignment-own-time = { $student } tiene más tiempo para **{ $name }**, y lo ve en `/assignment list`.
assignment-class-time = { $student } vuelve a tener el plazo de la clase para **{ $name }**.
assignment-overdue = Ese plazo ya pasó, así que todo lo que se entregue desde ahora llega tarde. Aún no se ha fijado nada. Si querías otra fecha, envía el comando de nuevo.
assignment-how = Entrega cada ejercicio con `/lab`, aunque lo aprobaras antes de la tarea. Cuenta tu mejor envío, o el último si solo califica una persona.
assignment-marks = ✅ hecho · 🕒 con retraso · ❌ no aprobado · ⏳ en espera
assignment-results = Resultados de **{ $name }**. Estudiantes que han entregado algo: { $students }. Las horas son de { $zone }.
assignment-waiting = Entregas que aún esperan su evaluación, así que sus filas pueden cambiar: { $count }.
assignment-unmarked = Entregas que una persona aún debe calificar: { $count }. Los puntos que no se conocen quedan en blanco.
assignment-withdrawn = Estudiantes que retiraron sus entregas con `/forget` y no aparecen: { $count }.
assignment-returned = ⚠️ Estudiantes que borraron sus entregas y notas con `/forget` y han vuelto a entregar: { $count }, entre ellos { $names }.
assignment-unreadable = ⚠️ Estudiantes cuyo trabajo guardado está dañado, por lo que puede faltar una entrega: { $count }, entre ellos { $names }. Pídeles que la envíen de nuevo.
assignment-part = Esta es la parte { $number } de { $count } de los archivos. Descomprímelas todas en una carpeta.
assignment-remove = ¿Eliminar esta tarea? Sus entregas ({ $count }) y notas se borran con ella, así que guarda antes estos archivos.
assignment-removed = La tarea se ha eliminado.
assignment-sheet = Una fila por estudiante y ejercicio
assignment-sources = Las entregas y transcripciones de los estudiantes
assignment-publish = Estudiantes cuyo trabajo aún no está todo calificado o evaluado: { $count }. Publicar no se puede deshacer, y cada nota posterior se ve al instante.
assignment-published = Ya están las notas de **{ $name }**. Cada cual ve solo las suyas, aquí o en `/assignment list`.
mark-worth = Puntos: { $of }
mark-total = Total: { $points }
mark-incomplete = … de { $of }
mark-unmarked = por calificar, sobre { $of }
mark-waiting = en evaluación, sobre { $of }
mark-unreadable = ilegible, sobre { $of }
mark-judge-only = { $score } de { $of } del juez, y una persona califica { $rest } más
mark-nothing = No hay nada entregado.
mark-counts = Cuenta la entrega de { $time }.
mark-judge = El juez: { $score } de { $of }
mark-rubric = Los criterios: { $score } de { $of }, por { $names }
mark-late = Días de retraso: { $days }
mark-penalty = Días de retraso: { $days }, lo que cuesta un { $penalty } %
mark-override = { $name } fijó los puntos en { $score }.
mark-someone = Un corrector
mark-own-newer = Has vuelto a entregar desde que se calificó. La nota anterior se conserva, y tus correctores ven la nueva entrega.
mark-rounding = Cada ejercicio se redondea a centésimas, y la mitad sube.
mark-unpublished = Hasta que se publiquen las notas, solo ves los puntos del juez.
review-counts = Estudiantes: { $count }. Por calificar: { $left }.
review-signs = ✏️ por calificar · 🆕 nueva entrega · ⏳ en espera · ✅ listo
review-published = Las notas están publicadas, así que los estudiantes ven cada cambio al instante.
review-unpublished = Los estudiantes no ven ninguna nota hasta `/assignment publish`.
review-hand-in = Entrega { $number } de { $count }
review-has-mark = calificada
review-extended = Su propio plazo: { $time }
review-newer = Ha vuelto a entregar después de la nota.
review-earlier = La entrega { $number } se calificó, y obtuvo { $score }.
review-other-counts = La que cuenta es la entrega { $number }.
review-waiting = Aún no tiene veredicto.
review-unreadable = La entrega guardada está dañada. Pide que la envíe de nuevo.
review-too-large = El archivo era demasiado grande, así que solo se guarda el intento.
review-replaced = Esto sustituye a una nota anterior:

settings-title = Ajustes
settings-on = activado
settings-off = desactivado
settings-language = El de los mensajes públicos y las palabras estándar. Los mensajes privados usan el idioma que cada jugador tiene en Discord.
settings-timezone = Hoy es { $day }, y el día termina { $endsAt }.
settings-crowd-limit = Mientras juega quien empezó la partida, nadie más puede gastar más de la mitad de las vidas o los intentos, ni la última vida o el último intento.
settings-word-filter = Solo muestra una palabra fallada si está en una lista de palabras, y rechaza los secretos ofensivos.
settings-uploaders = Quién puede usar `/cartridge upload`, además de quienes gestionan el servidor.
settings-assistants = Quién puede revisar, calificar, dar prórrogas y obtener resultados con `/assignment`, además de los administradores.
settings-managers-only = solo quienes gestionan el servidor
settings-daily-channel = Elige uno y el bot publicará allí cada día quién resolvió los retos de ayer, y los retos nuevos.
settings-daily-hour = La hora de la publicación diaria, en la zona horaria de arriba.
settings-post-next = La próxima publicación llega { $nextAt }.
settings-post-idle = En pausa tras { $days } días sin que nadie jugara. Se reanuda cuando alguien juegue un `/daily`.
settings-post-forbidden = Discord rechazó la publicación por falta de permisos. El bot necesita allí Ver canal, Enviar mensajes e Insertar enlaces.
settings-post-gone = Discord no encuentra ese canal. Puede que se haya eliminado.
settings-post-rejected = Discord rechazó la publicación. La causa está en el registro del bot.
settings-post-retry = El bot volverá a intentarlo { $nextAt }.
settings-post-stopped = Las publicaciones se han detenido. Vuelve a elegir `daily-channel` para reanudarlas.
settings-clocks-title = La zona horaria cambia estas horas de entrega
settings-clocks = Cada tarea vence en el mismo instante, que es otra hora en la zona nueva. Mantener las horas anteriores mueve los plazos, y puede cambiar quién entregó tarde.
settings-clocks-kept = Estas tareas vuelven a vencer a su hora anterior, ahora en { $zone }. Los estudiantes lo ven en `/assignment list`.
settings-clocks-left = No se movió ningún plazo.
settings-clocks-gone = Esa pregunta ya se respondió, o sus horas cambiaron después. Este toque no movió ningún plazo.
settings-repaired = Los ajustes estaban dañados y se repararon
settings-lost-nothing = No se perdió ninguna opción ni ningún veto.
settings-lost-options = Estos no se pudieron leer y recibieron su valor predeterminado: { $options }. Vuelve a fijar los que habías cambiado.
settings-lost-season = La temporada no se pudo leer y volvió a la primera. No se borró ninguna puntuación, y `/moderate new-season` avanza una.
settings-lost-bans = La lista de vetos no se pudo leer entera. Vetos vigentes: { $count }. Cualquier otro se perdió, así que repítelo con `/moderate ban`.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-embed-links = Insertar enlaces
settings-banned =
    { $count ->
        [one] { $count } jugador excluido
       *[other] { $count } jugadores excluidos
    }
moderate-banned = { $who } ya no puede jugar aquí, y sus resultados quedan ocultos.
moderate-banned-already = { $who } ya tenía prohibido jugar.
moderate-unbanned = { $who } puede volver a jugar y recupera sus resultados.
moderate-not-banned = { $who } no tiene prohibido jugar.
moderate-end-season = ¿Terminar la temporada { $season }? Sus posiciones finales se publicarán aquí y las clasificaciones empezarán de cero. Podrá consultarse como la temporada anterior hasta que termine la siguiente. `/stats` conserva las victorias y las rachas.
moderate-season-over = Terminó la temporada { $season }, y estas son las posiciones finales. Ahora empieza una nueva.
forget-in-server = ¿Borrar tu nombre, tus puntos, tus rachas, tus retos diarios, tus partidas privadas y tus ejercicios, incluido lo entregado, de este servidor? No se puede deshacer, y no te da otra oportunidad con el reto de hoy.
forget-in-dm = ¿Borrar tu nombre, tus puntos, tus rachas, tus retos diarios, tus partidas privadas y tus ejercicios, incluido lo entregado, de este mensaje directo? No se puede deshacer, y no te da otra oportunidad con el reto de hoy.
forget-withdraws = ⚠️ Esto retira lo que has entregado, y tus profesores no tendrán ningún resultado de ello:
forget-cancelled = No se borró nada.
forget-done = Se borraron tu nombre y tus puntos de aquí.
forget-partly = Tu registro estaba dañado, así que no se encontraron algunos de tus puntos. Pide a quien opera el bot que ejecute `armcade forget { $user }`.

help-about = Cada juego es un programa en ensamblador ARM que funciona en su propio procesador emulado. Todos en un canal juegan la misma partida, que espera 30 días a la siguiente jugada. Empieza con `solo:true` para que solo tú juegues, o con `private:true` para una partida que solo ves tú.
help-hangman = Descubre la palabra o la frase antes de que siete fallos completen HANGMAN. Empieza con `/hangman`, y agrega si quieres `length`, `theme`, `language` o `evil:true`, que hace que la palabra te esquive. Toca las letras, o usa `/guess` con una letra o la palabra. Cada letra que descubras vale 1 punto.
help-mastermind = Descifra un código de colores antes de que se acaben los intentos. Empieza con `/mastermind start`, y agrega `size:super` para un código más difícil. Luego toca los colores o usa `/mastermind guess R Y W G`. Un intento vale 2 por cada color en su lugar y 1 por cada color fuera de lugar, y ganas la diferencia cuando supera al mejor hasta el momento.
help-wordmind = Encuentra una palabra en seis intentos. Cada letra se marca como bien puesta, en otro sitio o ausente. `/wordmind start`, con `length`, `language` o `hard:true`. Luego usa el botón, o `/guess` con una palabra. Los puntos son como en Mastermind.
help-points = La jugada ganadora suma { $bonus }. Una pista reduce a la mitad los puntos de todos en esa partida, y la rapidez nunca cuenta. Los desafíos tienen su propia clasificación. Resolver un reto diario da { $daily } por cada vida restante, o por cada intento que sobre y por el que acierta.
help-more = Más
help-commands =
    `/daily` el reto de hoy, que se juega en privado
    `/challenge` elige una palabra o un código para los demás
    `/race` el mismo secreto para todos, contra el reloj
    `/play` y `/type` un cartucho: un juego ARM hecho por otra persona
    `/cartridge` mira la lista de cartuchos o sube el tuyo
    `/asm` escribe ensamblador ARM y ejecútalo
    `/lab` un curso de ARM que evalúa tu código; `/assignment` qué hay que entregar
    `/debug` recorre paso a paso el código ARM de un juego, también hacia atrás
    `/giveup` para quien empezó la partida o un moderador, o para cualquiera tras { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } de inactividad
    `/leaderboard` y `/stats` clasificaciones y estadísticas
    `/wordlist`, `/settings` y `/moderate` para quienes gestionan este servidor
    `/forget` borra tu nombre y tus puntos de aquí

refusal-no-server-list = Aquí no hay ninguna lista de palabras. Quien gestione el servidor puede subir una con `/wordlist upload`.
refusal-no-theme = Aquí no hay ningún tema ni lista con ese nombre. Elige una de las sugerencias.
refusal-theme-language = Ese tema o esa lista está en otro idioma. Quita `theme` o `language`.
refusal-evil-list-too-long = Esa lista tiene demasiadas palabras para el Ahorcado malvado, que las lee todas en cada intento. Elige un `length` menos común o una lista más corta, o quita `evil`.
refusal-no-cartridges = No hay cartuchos instalados. Quien opera el bot puede agregarlos con `ARMCADE_CARTRIDGES`.
refusal-no-cartridge-to-play = Ese cartucho no existe. Elige una de las sugerencias de `/play`.
refusal-no-cartridge = Ese cartucho no existe. Elige una de las sugerencias.
refusal-not-running = Aquí no hay ninguna partida de { $game } en curso.
refusal-none-running = Aquí no hay ninguna partida en curso. Empieza una con `/hangman` o consulta `/help`.
refusal-no-such-game = Ese juego no existe. En `/help` están todos.
refusal-just-won = { $who } acaba de ganar esta partida de { $game }, así que tu jugada no se hizo.
refusal-just-given-up = { $who } acaba de rendirse en esta partida de { $game }, así que tu jugada no se hizo.
refusal-just-ended = Esta partida de { $game } acaba de terminar, así que tu jugada no se hizo.
refusal-move-gone = Esa jugada ya no está en espera: ya se envió o caducó. Puedes escribirla de nuevo.
refusal-already-running = Ya hay una partida de { $game } en curso aquí. Termínala o usa `/giveup`, y luego crea tu desafío.
refusal-typed-hint = Eso no es un intento. Si quieres una pista, usa Pista en el tablero.
refusal-typed-give-up = Eso no es un intento. Para terminar la partida, usa `/giveup`.
refusal-own-challenge = Tú creaste este desafío, así que los intentos y las pistas son para los demás.
refusal-offensive-secret = El filtro de palabras considera ofensiva la palabra «{ $word }». Elige otro secreto.
refusal-challenge-alone = Un desafío necesita a alguien más que lo adivine. Créalo en un servidor.
refusal-race-alone = Una carrera necesita rivales. Empiézala en un servidor o un grupo.
refusal-race-over = Esa carrera ha terminado. `/race` empieza otra.
refusal-race-full = Una carrera admite { $most } participantes. Empieza otra en otro canal.
refusal-raced = Ya tuviste tu intento en esta carrera. Únete a la próxima.
refusal-race-sealed = Eso queda sellado hasta que acabe el tiempo de la carrera. Vuelve a intentarlo { $opensAt }.
refusal-hint-in-race = En una carrera no hay pistas. Haz un intento.
refusal-no-review = Solo se puede analizar una partida terminada y aún guardada. Si es un reto diario, termina antes el tuyo.
refusal-solo = Esta partida es individual, así que solo puede jugar quien la empezó. Puedes jugar la tuya en privado.
refusal-repeated = Ya se ha probado { $guess }. Intenta otra cosa.
refusal-banned = Tienes prohibido jugar en este servidor. Quienes lo gestionan pueden volver a permitírtelo.
refusal-stats-hidden = Las estadísticas de esa persona están ocultas en este servidor. Quienes lo gestionan pueden volver a mostrarlas.
refusal-share-of-hangman =
    Ya gastaste { $share ->
        [one] { $share } vida
       *[other] { $share } vidas
    }, que es lo que te corresponde en esta partida.
refusal-share-of-mastermind =
    Ya gastaste { $share ->
        [one] { $share } intento
       *[other] { $share } intentos
    }, que es lo que te corresponde en esta partida.
refusal-share-of-wordmind = { refusal-share-of-mastermind }
refusal-last-of-hangman = La última vida es para quien empezó la partida.
refusal-last-of-mastermind = El último intento es para quien empezó la partida.
refusal-last-of-wordmind = { refusal-last-of-mastermind }
refusal-go-on = Podrás seguir { $againAt }, salvo que quien la empezó juegue antes.
refusal-second-hint = La última jugada ya fue una pista. Podrás pedir otra después de un intento.
refusal-second-hint-until = La última jugada ya fue una pista. Podrás pedir otra después de un intento, o { $againAt } si quien empezó la partida no vuelve.
refusal-nothing-picked = Aún no has elegido nada. Toca tus colores y luego Adivinar.
refusal-all-picked = Ya tienes todos tus colores. Toca Adivinar o Deshacer.
refusal-too-many-pickers =
    Ya hay { $most ->
        [one] { $most } jugador
       *[other] { $most } jugadores
    } eligiendo, y en el tablero no caben más. Usa Escribir para hacer tu intento.
refusal-not-your-game = Por ahora, solo quien empezó esta partida o un moderador puede terminarla. Cualquiera podrá hacerlo { $idleAt }, si nadie juega antes.
refusal-not-your-challenge = Por ahora, solo quien creó este desafío o un moderador puede terminarlo. Cualquiera podrá hacerlo { $idleAt }, si nadie juega antes.
refusal-daily-closed = Ese reto diario ya se cerró. El de hoy está en `/daily`.
refusal-daily-withdrawn = Ya tuviste tu oportunidad con el reto de hoy. Habrá uno nuevo { $nextAt }.
refusal-daily-lost = El reto de hoy ya no se puede recuperar. Habrá uno nuevo { $nextAt }.
refusal-daily-unfinished = No consta que hayas terminado el reto del { $day }.
refusal-nothing-to-share = Esa partida ya no está guardada, así que no se puede compartir.
refusal-just-shared = Compartiste algo hace un momento. Podrás volver a compartir { $againAt }.
refusal-too-many-games = Ya empezaste todas las partidas que se permiten en un día. Únete a la de otra persona, o inténtalo de nuevo { $againAt }.
refusal-no-proof = No hay comprobante de esa partida. Los comprobantes se guardan 30 días desde que termina.
refusal-no-earlier-daily = Aquí no consta ningún reto anterior. Los comprobantes se guardan 30 días.
refusal-proof-sealed = El comprobante revelaría la solución del reto diario. Estará disponible { $opensAt }, aquí y en la clasificación de ese día.
refusal-ranked-by-day = Solo los retos diarios tienen clasificación por día. Elige uno en `game`.
refusal-too-many-bans =
    Un servidor puede excluir a { $most ->
        [one] { $most } jugador
       *[other] { $most } jugadores
    }, y este ya llegó al límite. Readmite a alguien primero.
refusal-season-over = Esa temporada ya terminó. Sus posiciones están en `/leaderboard period:last season`.
refusal-no-last-season = Esta es la primera temporada. Quien gestione el servidor puede terminarla con `/moderate new-season`.
refusal-not-in-server = Eso solo funciona en servidores. Úsalo en uno que gestiones.
refusal-needs-bot = Para eso el bot tiene que estar en este servidor. Quien lo administre puede invitarlo.
refusal-not-manager = Para eso hace falta el permiso Gestionar servidor. Pídeselo a alguien que lo tenga.
refusal-not-marker = Eso es para los administradores y ayudantes de este servidor. Un administrador puede elegir el rol de los ayudantes en `/settings`.
refusal-everyone-assists = Así cualquier estudiante podría leer y calificar el trabajo de los demás. Elige un rol que solo tengan tus ayudantes.
refusal-own-mark = Un ayudante no puede calificar su propio trabajo ni darse una prórroga. Pídeselo a otro corrector.
refusal-overtaken = ⚠️ Otro corrector o unos criterios nuevos han cambiado esta página, así que no se guardó nada. Así está ahora.
refusal-hand-in-gone = Esa entrega ya no está en la tarea. `/assignment review` muestra las que hay.
refusal-nothing-handed-in = Ese estudiante no tiene nada en esta tarea. Aun así, `/assignment mark` puede darle puntos.
refusal-bad-points = Da un número de 0 a { $most }, que es lo que vale este ejercicio.
refusal-empty-mark = Da `points:`, un `comment:` o ambos. Para volver a los puntos calculados, usa el botón de `/assignment review`.
refusal-bad-worth = Escribe los puntos de un ejercicio tras dos puntos, como `gcd:7.5`. Pueden ir de 0 a { $most }.
refusal-closes-early = Cerraría antes del plazo. Da un `closes:` posterior, o `closes:never`.
refusal-no-extension = Eso no es posterior al plazo de la clase, así que no daría más tiempo.
refusal-too-many-extensions = Una tarea puede tener { $most } prórrogas. Cambia su plazo con `/assignment edit`.
refusal-published = Esas notas ya están publicadas.
refusal-not-yours-to-share = Esto es trabajo de un estudiante, así que no se puede compartir.
refusal-open-unranked = Ese ejercicio lo califica una persona, así que no tiene clasificación.
refusal-cannot-post = El bot no puede publicar en { $channel }, así que no ha cambiado nada. Dale allí estos permisos, o elige otro canal: { $missing }
refusal-no-zone = Esa zona horaria no existe, así que no cambió nada. Escribe una ciudad grande cercana y elige una sugerencia, como `Europe/Paris`.
refusal-zone-abbreviation = Una abreviatura puede valer para varias zonas horarias, así que no cambió nada. Indica la tuya por su ciudad, como { $zones }.
refusal-no-language = Ese idioma no existe, así que no cambió nada. Escribe su código de dos letras, como `sv` o `pl`, o elige una sugerencia.
refusal-list-too-long = Ese archivo pesa más de 1 MB. Sube una lista más corta.
refusal-bad-list-name =
    El nombre de una lista puede tener hasta { $most ->
        [one] { $most } carácter
       *[other] { $most } caracteres
    }: letras, números, espacios y guiones.
refusal-list-name-taken = `{ $name }` es uno de los temas del bot. Ponle otro nombre a tu lista.
refusal-too-many-lists =
    Un servidor puede tener { $most ->
        [one] { $most } lista
       *[other] { $most } listas
    } con nombre. Reemplaza una, o elimínala primero con `/wordlist remove`: { $names }
refusal-upload-gone = Ese archivo ya no está pendiente. Se guardó, se canceló, se subió otro o se agotó el plazo. Lo que está guardado se ve con `/wordlist show`.
refusal-turn-stopped = La partida se abandonó mientras se procesaba tu jugada, así que la jugada no se hizo.
refusal-start-stopped = El cartucho se detuvo antes de su primera pantalla.
refusal-uploads-off = La subida de cartuchos está desactivada. Quien opera el bot puede permitirla con `ARMCADE_UPLOADS=on`.
refusal-not-uploader = Para subir cartuchos hace falta el permiso Gestionar servidor, o el rol que indique en `/settings uploaders` quien gestione el servidor.
refusal-bad-cartridge-name = El nombre de un cartucho tiene hasta 32 caracteres: letras, dígitos, espacios, puntos y guiones. Ponle uno con `name`.
refusal-no-upload = En este servidor no se subió ningún cartucho con ese nombre. Puedes verlos con `/cartridge list`.
refusal-too-many-cartridges = Este servidor ya llegó al máximo de cartuchos que puede subir: { $most }. Reemplaza uno, o elimínalo antes con `/cartridge remove`.
refusal-over-quota = Eso superaría los { $most } MiB de almacenamiento de este servidor, así que no ha cambiado nada. Quien lo gestiona puede liberar espacio con `/cartridge remove`, `/wordlist remove`, `/assignment remove` o `/giveup`, y ver el uso en `/cartridge list`.
refusal-cartridge-too-big = Ese archivo supera los 8 MiB. Sube solo el ejecutable y los archivos que lee.
refusal-not-your-cartridge = `{ $name }` es de otra persona, así que solo ella o quien gestione el servidor puede cambiar ese cartucho. Para subir el tuyo, ponle otro nombre con `name`.
refusal-cartridge-name-taken = Quien opera el bot ya tiene un cartucho llamado `{ $name }`. Ponle otro nombre al tuyo con `name`.
refusal-cartridge-unusable = Eso no se puede jugar como cartucho:
refusal-not-debuggable = Un depurador mostraría el código y los archivos de este cartucho, y su autor no lo ha permitido. Puede subirlo con `debug:true` o poner `"debug": true` en su manifiesto.
refusal-nothing-to-debug = Esa partida ya no está guardada. `/debug` abre una copia nueva.
refusal-run-gone = Esa sesión de depuración terminó: dura un día desde el último toque, y solo se guardan tus últimas { $most }. `/debug` abre otra.
refusal-share-gone = Esa sesión compartida terminó: dura una semana, salvo que se borren los datos de quien la compartió.
refusal-too-many-shares = Ya tienes tantas sesiones compartidas como se pueden guardar aquí. Cada una dura una semana, y luego deja sitio.
refusal-debugging-closed = Ese cartucho se quitó o ya no se puede depurar, así que esta sesión terminó.
refusal-another-author = `{ $name }` lo subió { $who }. ¿Reemplazarlo? La autoría pasaría a ti, y esa persona ya no podría cambiarlo.
refusal-sources-or-executable = El zip tiene código fuente en ensamblador y también algo ya compilado, que puede ser más antiguo: **{ $executables }**. ¿Con cuál se juega?
refusal-replacing-gone = Esa subida ya no está en espera. Sube el archivo otra vez.
refusal-lab-off = Ensamblar código está desactivado. Quien opera el bot puede permitirlo con `ARMCADE_LAB=on`.
refusal-no-jail = Los programas subidos no pueden ejecutarse, porque el equipo del bot no tiene un entorno aislado para ellos. No se pierde nada. `armcade doctor` dice a quien lo opera qué hacer.
refusal-lab-unavailable = `ARMCADE_LAB` está activado, pero al equipo del bot le falta el ensamblador o un entorno aislado para él. `armcade doctor` dice a quien lo opera qué instalar.
refusal-no-exercise = No existe el ejercicio { $name }. `/lab` los muestra.
refusal-which-exercise = Indica para qué ejercicio es el archivo, con `exercise:`.
refusal-which-file = Adjunta lo que entregas, con `file:`.
refusal-file-lost = El archivo de esa entrega está dañado en el almacén. Hay que enviarlo otra vez.
refusal-submission-gone = Ese envío ya no se guarda. Se guardan tus últimos { $most } de cada ejercicio: ábrelo con `/lab`.
refusal-too-much-submitted = No se ha aceptado, porque tus envíos aquí ya llenan tus { $most } MiB. Pide a un administrador que libere espacio con `/assignment remove`.
refusal-no-room-to-submit = No se ha aceptado, porque el almacenamiento de este servidor está lleno. Avisa a un administrador: `/assignment list` le muestra cómo liberar espacio. Luego envíalo otra vez.
refusal-exercise-changed = El ejercicio ha cambiado desde ese veredicto. Vuelve a enviarlo.
refusal-exercise-unusable = Ese ejercicio no se puede usar. El formato se explica en docs/exercises.md de Armcade.
refusal-exercise-too-big = Ese archivo supera los 8 MiB. Comprime solo la carpeta del ejercicio.
refusal-bad-exercise-name = El nombre de un ejercicio tiene hasta 32 letras de la a a la z, dígitos y guiones bajos. Indica uno con `name:`.
refusal-exercise-name-taken = `{ $name }` es un ejercicio del curso. Dale al tuyo otro `name:`.
refusal-too-many-exercises = Un servidor puede tener { $most } ejercicios propios. Haz sitio con `/exercise remove`.
refusal-not-own-exercise = Este servidor no ha subido ningún ejercicio con ese nombre. Los del curso no se pueden eliminar.
refusal-exercise-assigned = Ese ejercicio está en la tarea **{ $name }**. Usa antes `/assignment edit`.
refusal-no-assignment = No hay ninguna tarea con ese nombre. `/assignment list` las muestra.
refusal-not-assigned = Ese ejercicio no está en esta tarea. `/assignment list` muestra cuáles están.
refusal-assignment-name-taken = Ya existe la tarea **{ $name }**. Elige otro nombre, o cámbiala con `/assignment edit`.
refusal-assignment-unchanged = Eso no cambiaría nada. Indica otro `due:`, o la nueva lista completa en `exercises:`.
refusal-question-gone = Esa pregunta ya se respondió o ha caducado. `/assignment list` muestra lo que hay fijado.
refusal-too-many-assignments = Un servidor puede tener { $most } tareas. Haz sitio con `/assignment remove`.
refusal-bad-assignment = Una tarea necesita un nombre de hasta { $length } caracteres y de 1 a { $most } ejercicios.
refusal-bad-due = Eso no es una fecha y hora. Escribe año, mes y día, y luego hora y minuto, como 2027-02-15 23:59.
refusal-build-it = Esta subida no tiene ningún ejecutable. Puedes crear uno en una Raspberry Pi, con `gcc -o game game.s`, y subirlo.
refusal-not-built = Ese código no se ensambló.
refusal-no-source = Ese mensaje no tiene ningún bloque de código ni archivo que ejecutar.
refusal-source-gone = Esa ejecución ya no se guarda: solo tus últimas { $most }, durante 30 días. `/asm` empieza otra.
refusal-too-many-runs = Puedes ejecutar { $most } códigos por minuto. Inténtalo de nuevo { $againAt }.
refusal-too-long-to-edit = Este código tiene más de { $most } caracteres, y no cabe en un formulario. Edita el archivo y vuelve a enviarlo.
refusal-not-waiting = El programa no espera ninguna entrada aquí. Pulsa Seguir hasta que lo haga.
refusal-too-much-typed = Esta sesión no admite más entradas. Retrocede y escribe menos, o abre otra con `/debug`.
refusal-action-cancelled = Se detuvo porque volviste a empezar antes de que terminara.
refusal-debugging-sealed = Un depurador revelaría la solución del reto diario. Este se podrá abrir { $opensAt }.
refusal-not-on-discord = Ese archivo no está en Discord. Adjúntalo al propio comando.
refusal-not-handed-over = Discord no entregó el archivo, así que no cambió nada. Vuelve a subirlo.
refusal-no-channel = Las partidas necesitan un canal. Inténtalo en un servidor o por mensaje directo.
refusal-unknown = Esta versión de Armcade no reconoce eso. En `/help` está lo que puede hacer.
refusal-unknown-control = Esta versión de Armcade no reconoce ese control. Vuelve a usar el comando que lo publicó, como `/leaderboard`. En `/help` están todos.
refusal-player-too-fast =
    Vas muy rápido: ya tienes { $most ->
        [one] { $most } jugada
       *[other] { $most } jugadas
    } en espera aquí, así que esta no se hizo. Inténtalo de nuevo en un momento.
refusal-channel-too-fast =
    Este canal tiene { $most ->
        [one] { $most } jugada
       *[other] { $most } jugadas
    } en espera, así que esta no se hizo. Inténtalo de nuevo en un momento.

failure-too-long = Eso tardó demasiado. Inténtalo de nuevo, por favor.
failure-plain = Discord no aceptó el mensaje completo, así que este es su texto. `/help` muestra los comandos para jugar.
failure-automod = El AutoMod de este servidor bloqueó el texto que iba aquí, así que se omite. Los controles siguen funcionando.
failure-store-unsure = La base de datos del bot dejó de responder antes de confirmar tu jugada. Revisa el tablero en un momento y, si la jugada no aparece, inténtalo de nuevo.
failure-store = El bot no puede usar su base de datos ahora mismo, así que tu jugada no se hizo. No se perdió nada: inténtalo de nuevo en un momento.
failure-submission = El bot no puede usar su base de datos ahora mismo, así que no se ha aceptado. Envíalo otra vez en un momento.
failure-submission-unsure = La base de datos del bot dejó de responder, así que puede que no se haya guardado. Envíalo otra vez sin cambios: si se guardó, cuenta una sola vez, desde la primera.
failure-engine = Tu jugada no se hizo. { $cause }
failure-worker = Falló el proceso que ejecuta cartuchos y lee archivos, así que no ha cambiado nada. Inténtalo de nuevo. La partida sigue como estaba, y `/giveup` la termina.
failure-newer = Esto lo guardó una versión más reciente de Armcade, y se dejó como estaba. Pide a quien opera el bot que lo actualice.
failure-damaged = El registro guardado de esto está dañado, y se dejó como estaba.
failure-mend-game = `/giveup` lo aparta, y luego se puede empezar otra partida.
failure-mend-words = `/wordlist upload` o `/wordlist remove` lo reemplaza.
failure-mend-cartridge = `/cartridge upload` o `/cartridge remove` lo reemplaza.
failure-mend-exercise = Un administrador puede volver a subir el ejercicio.
failure-mend-settings = Si quien gestiona el servidor usa `/settings`, el registro se repara y se conserva todo lo que se pueda leer.
failure-mend-other = Al jugar una partida hasta el final, se crea un registro nuevo.
failure-other = Algo falló en el bot, así que tu jugada no se hizo. La causa está en su registro de errores.
