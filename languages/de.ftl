### Model-written translation of en.ftl, which has the notes for translators.

command-hangman = Starte Galgenmännchen in diesem Kanal oder zeige das laufende Spiel
command-hangman-length = Buchstaben im Wort; 0 für beliebig. Sonst haben die Standardwörter mindestens fünf
command-hangman-theme = Welche Wörter: ein Thema oder eine Liste dieses Servers
command-hangman-evil = Das Wort weicht deinen Versuchen aus
command-hangman-language = Die Sprache der Wörter. Ohne Angabe gilt die des Servers
command-solo = Nur du darfst spielen
command-private = Ein eigenes Spiel, das nur du siehst
command-guess = Im Galgenmännchen oder Wordmind raten, das du hier spielst
command-guess-text = Ein Buchstabe oder das Wort
command-mastermind = Knacke einen Farbcode
command-mastermind-start = Starte Mastermind in diesem Kanal oder zeige das laufende Spiel
command-mastermind-size = Super hat mehr Farben, mehr Stifte und mehr Versuche
command-mastermind-guess = Rate den Code. Startet ein Spiel, falls keines läuft
command-mastermind-code = Die Farben als Buchstaben, zum Beispiel R Y W G
command-wordmind = Finde ein Wort in sechs Versuchen
command-wordmind-start = Wordmind in diesem Kanal starten, oder das laufende Spiel zeigen
command-wordmind-hard = Jeder Versuch muss alle gefundenen Buchstaben nutzen
command-wordmind-length = Buchstaben des Worts. Ohne Angabe 5
command-wordmind-guess = Ein Wort raten. Startet ein Spiel, wenn keines läuft
command-wordmind-word = Dein Versuch
command-game = Welches Spiel
command-daily = Spiele das heutige Rätsel für dich allein. Alle hier bekommen dasselbe
command-challenge = Gib den anderen in diesem Kanal ein geheimes Wort oder einen Code zum Raten
command-race = Ein Rennen um dasselbe Geheimnis, alle auf einem privaten Brett
command-race-minutes = Wie lange es dauert. Ohne Angabe 5
command-play = Starte ein Spielmodul in diesem Kanal oder zeige das laufende
command-play-game = Welches Spielmodul
command-type = Sende eine Zeile an das Spielmodul in diesem Kanal
command-type-text = Was du eingeben möchtest
command-cartridge = Die eigenen Spielmodule dieses Servers: ARM-Spiele, die hier alle spielen können
command-cartridge-upload = Füge ein Spielmodul hinzu oder ersetze eines
command-cartridge-file = Ein ARM-Linux-Programm, eine .s-Datei oder ein ZIP-Archiv mit ihnen und ihren Dateien. Bis 8 MiB
command-cartridge-name = Wie es heißen soll. Ohne Angabe gilt der Dateiname
command-cartridge-debug = Alle dürfen es mit /debug untersuchen und so Code und Dateien lesen
command-debug = Eine private Kopie eines Spiels Schritt für Schritt ausführen, vorwärts und rückwärts
command-cartridge-list = Sieh nach, welche Spielmodule sich hier spielen lassen
command-cartridge-remove = Entferne ein Spielmodul, das du hochgeladen hast, oder ein beliebiges, wenn du den Server verwaltest
command-asm = Assembliere ARM-Code und führe ihn aus, nur für dich
command-asm-file = Eine .s-Datei. Ohne sie tippst du den Quelltext ein
command-asm-arch = 32-Bit-arm oder 64-Bit-aarch64. Sonst gilt, was sich assemblieren lässt
command-lab = Ein Kurs in ARM-Assembler, der deinen Code prüft
command-lab-exercise = Welche Aufgabe
command-lab-file = Deine Lösung als .s oder Zip. Gehört sie zu einem Übungsblatt, können Verwalter sie lesen
command-lab-assignment = Gibt die Datei für jede Aufgabe dieses Übungsblatts ab
command-assignment = Aufgaben, die bis zu einer Frist abzugeben sind
command-assignment-create = Ein Übungsblatt stellen oder seine Frist verlängern
command-assignment-edit = Fristen, Abzug oder Aufgaben eines Übungsblatts ändern, die Abgaben bleiben
command-assignment-name = Der Name des Übungsblatts
command-assignment-exercises = Aufgaben mit ihren Punkten, etwa gcd:10, hangman:30. Ohne Angabe 10
command-assignment-due = Etwa 2027-02-15 23:59, in der Zeitzone des Servers
command-assignment-closes = Danach wird nichts mehr angenommen. Mit never entfällt die Grenze
command-assignment-late-penalty = Abzug in Prozent für jeden angefangenen Tag. Ohne Angabe 0
command-assignment-list = Die Übungsblätter und was du abgegeben hast
command-assignment-extend = Einer Person eine eigene Frist geben
command-assignment-student = Welche Person
command-assignment-review = Den Kurs sehen, und jede Abgabe spielen und bewerten
command-assignment-mark = Punkte statt der berechneten geben, oder einen Kommentar
command-assignment-points = Die endgültigen Punkte der Aufgabe, ohne weiteren Abzug
command-assignment-comment = Zu lesen, sobald die Bewertung veröffentlicht ist
command-assignment-publish = Allen ihre eigene Bewertung und Kommentare zeigen
command-assignment-results = Eine Tabelle der Ergebnisse und ein Zip der Quelltexte
command-assignment-exercise = Nur diese Aufgabe
command-assignment-format = details hat eine Zeile je Aufgabe, totals eine je Person
command-assignment-remove = Ein Übungsblatt entfernen und seine letzten Ergebnisse erhalten
command-exercise = Die eigenen Aufgaben dieses Servers
command-exercise-upload = Eine Aufgabe hinzufügen oder ersetzen
command-exercise-file = Ein Zip ihres Ordners, oder nur der Aufgabentext als .md-Datei
command-exercise-name = Standardmäßig der Name des Ordners
command-exercise-remove = Eine Aufgabe samt Einsendungen und Ranglisten entfernen
command-giveup = Beende ein Spiel hier, dein Tagesrätsel oder dein privates Spiel und decke die Lösung auf
command-giveup-game = Welches, falls mehrere laufen
command-leaderboard = Die Rangliste dieses Kanals
command-leaderboard-game = Ein Spiel, die Herausforderungen oder ein Tagesrätsel
command-leaderboard-period = Der gesamte Zeitraum beginnt mit der Saison, die Woche am Montag
command-leaderboard-scope = Dieser Kanal oder alle zusammen
command-leaderboard-page = Zehn Spieler pro Seite
command-leaderboard-cartridge = Die Highscores eines Spielmoduls
command-leaderboard-exercise = Die schnellsten und kleinsten Lösungen einer Aufgabe
command-stats = Die Statistik einer Person auf diesem Server
command-stats-player = Wessen Statistik; ohne Angabe deine
command-wordlist = Die eigenen Wörter dieses Servers für Galgenmännchen
command-wordlist-upload = Füge eine Wortliste hinzu oder ersetze eine
command-wordlist-file = UTF-8-Text oder CSV bis 1 MB: Wörter oder Wendungen, auf Wunsch mit Hinweisen
command-wordlist-name = Der Name der Liste. Ohne Namen ist es die Standardliste dieses Servers
command-wordlist-language = Die Sprache der Wörter, etwa sv oder pl. Ohne Angabe gilt die des Servers
command-wordlist-show = Sieh nach, was übernommen und was übersprungen wurde
command-wordlist-remove = Entferne eine Wortliste
command-settings = Sieh nach oder ändere, wie hier gespielt wird
command-settings-language = Die Sprache der öffentlichen Nachrichten und der Standardwörter
command-settings-timezone = Die Zeitzone, nach der Tage, Wochen und Monate beginnen
command-settings-crowd-limit = Verhindere, dass andere ein Spiel verlieren, solange mitspielt, wer es gestartet hat
command-settings-word-filter = Verdecke falsche Wörter, die in keiner Wortliste stehen, und lehne anstößige Lösungen ab
command-settings-uploaders = Eine Rolle, die Spielmodule hochladen darf, neben allen, die den Server verwalten
command-settings-assistants = Eine Rolle, die neben den Verwaltern durchsehen, bewerten, verlängern und Ergebnisse holen darf
command-settings-daily-channel = Poste täglich in diesem Kanal, wer gestern gelöst hat, und die neuen Rätsel
command-settings-daily-hour = Die Stunde des täglichen Beitrags, von 0 bis 23, in der Zeitzone des Servers
command-moderate = Sperre Personen für Spiele oder starte eine neue Saison
command-moderate-ban = Sperre jemanden für Spiele auf diesem Server und blende die Ranglisteneinträge aus
command-moderate-unban = Lass jemanden wieder mitspielen, samt Ranglisteneinträgen
command-moderate-player = Wer
command-moderate-new-season = Poste den Endstand und starte die Ranglisten neu
command-forget = Lösche deinen Namen und deine Punkte auf diesem Server oder in dieser DM
command-help = Regeln, Befehle und wofür es Punkte gibt

button-play-again = Noch mal spielen
button-new-game = Neues Spiel
button-play = { $game } spielen
button-play-in-private = Privat spielen
button-play-in-channel = Im Kanal spielen
button-proof = Nachweis
button-review = Analyse
button-join = Mitmachen
button-race-again = Neues Rennen
button-yesterdays-proof = Nachweis von gestern
button-earlier-proof = Früherer Nachweis
button-share = Ergebnis teilen
button-undo = Zurück
button-guess = Raten
button-type = Eingeben
button-end-input = Eingabe beenden
button-enter = Enter
button-hint = Tipp
button-give-up = Aufgeben
button-keep-playing = Weiterspielen
button-try-again = Erneut versuchen
button-finish-daily = Zu Ende spielen
button-todays-daily = Heutiges Rätsel
button-todays-ranking = Heutige Rangliste
button-previous = Zurück
button-next = Weiter
button-day-before = Tag davor
button-day-after = Tag danach
button-erase = Löschen
button-erase-tries = Übungsversuche löschen
button-cancel = Abbrechen
button-set-anyway = Trotzdem festlegen
button-new-season = Neue Saison starten
button-swap = Beenden und wechseln
button-managers-only = Uploads nur für die Verwaltung
button-no-assistants = Nur Verwalter bewerten lassen
button-no-post = Täglichen Beitrag abschalten
button-keep-clocks = Uhrzeiten beibehalten
button-leave-clocks = Neue Uhrzeiten annehmen
button-dismiss = Bericht ausblenden
button-save-list = Liste speichern
button-drop-first = Erste Zeile weglassen
button-drop-last = Letzte Zeile weglassen
button-keep-rows = Zeilen zurückholen
button-drop-numbers = Zahlen weglassen
button-keep-numbers = Zahlen behalten
button-skip-clueless = Nur Zeilen mit Hinweis
button-keep-clueless = Auch Zeilen ohne Hinweis
button-debug = Debuggen
button-back = Zurück
button-step = Schritt
button-over = Über
button-continue = Weiter
button-edit = Bearbeiten
button-submit = Einsenden
button-open = { $name } öffnen
button-start-in = In { $architecture } beginnen
button-latest-verdict = Letztes Urteil
button-look-again = Erneut nachsehen
button-play-it = Spielen
button-ranking = Rangliste
button-start-marking = Mit dem Bewerten beginnen
button-files = Dateien
button-comment = Kommentar
button-points = Punkte setzen
button-full-marks = Volle Punkte
button-no-marks = Keine Punkte
button-keep-mark = Bewertung behalten
button-next-part = Nächster Teil
button-publish-anyway = Trotzdem veröffentlichen
button-my-points = Meine Punkte
button-by-instructions = Nach Befehlen
button-by-bytes = Nach Bytes
button-show-others = Teilen
button-open-copy = Eigene Kopie öffnen
button-replace = Ersetzen
button-build-sources = Quelltext bauen
button-use-executable = Fertiges Programm nehmen

menu-hangman = { $letters } · Wort · Tipp · Aufgeben
menu-hangman-race = { $letters } · Wort · Aufgeben
menu-guess-word = Wort raten
menu-hint-cost = Ein Buchstabe, kostet ein Leben und die Hälfte der Punkte
menu-already-guessed = Schon geraten
menu-words-from-column = Wörter: Spalte { $column }
menu-words-from-columns = Wörter: Spalten { $columns }
menu-words-from-lines = Wörter: jede ganze Zeile
menu-words-from-cells = Wörter: jede Zelle
menu-clues-from-column = Hinweise: Spalte { $column }
menu-no-clues = Hinweise: keine
menu-split-at = Spalten: getrennt durch „{ $mark }“
menu-split-at-tabs = Spalten: getrennt durch Tabs
menu-debugger = Haltepunkte · Speicher · Mehr
menu-breakpoint = Haltepunkt setzen
menu-clear-breakpoint = Haltepunkt { $place } entfernen
menu-run-back = Zurück zum letzten Haltepunkt
menu-memory = Speicher ansehen
menu-last-write = Zurück zum letzten Schreibzugriff
menu-show-stack = Stack anzeigen
menu-hide-stack = Stack ausblenden
menu-show-floats = Gleitkommaregister anzeigen
menu-hide-floats = Gleitkommaregister ausblenden
menu-output = Die ganze Ausgabe als Datei holen
menu-format-bytes = Speicher als Bytes
menu-format-words = Speicher als Wörter
menu-format-doublewords = Speicher als 64-Bit-Wörter
menu-format-signed = Speicher als Zahlen mit Vorzeichen
menu-format-text = Speicher als Text
menu-into-libc = Auch in die libc hineingehen
menu-over-libc = Die libc wieder überspringen
menu-restart = Zurück zum Anfang
menu-send-key = Eine Taste senden
menu-open-exercise = Eine Aufgabe öffnen
menu-open-verdict = Ein Urteil öffnen
menu-open-student = Eine Person öffnen
menu-other-work = Andere Abgaben, oder der Kurs
menu-whole-class = Der ganze Kurs
menu-rubric = Ein Kriterium geben oder nehmen
menu-open-file = Eine Datei öffnen
menu-own-points = Wie deine Punkte entstehen
theme-standard = Standardwörter
theme-server = Wörter dieses Servers
theme-animals = Tiere
theme-computing = Computer
theme-countries = Länder
theme-films = Filme
theme-food = Essen
theme-home = Zuhause
theme-music = Musik
theme-nature = Natur
theme-science = Wissenschaft
theme-sports = Sport

modal-word = Rate das Wort
modal-word-label = Ein falsches Wort kostet ein Leben
modal-guess-label = Ein Wort mit { $length } Buchstaben
modal-code = Rate den Code
modal-code-label = { $pegs } aus { $colors }
modal-line = Gib eine Zeile ein
modal-line-label = Deine Eingabe
modal-set-word = Lege ein Wort fest
modal-set-word-label = Wort oder Wendung. Nur für dich sichtbar
modal-set-short-word = 4 bis 7 Buchstaben. Nur du siehst es
modal-set-code = Lege einen Code fest. Nur du siehst ihn
modal-set-code-label = Die Farben als Buchstaben
modal-breakpoint = Haltepunkt setzen
modal-place-label = Zeilennummer, Symbol oder Hex-Adresse
modal-memory = Speicher ansehen
modal-memory-label = Symbol, Register, Adresse; leer blendet aus
modal-last-write = Zurück zum letzten Schreibzugriff
modal-last-write-label = Register, Symbol oder Adresse wie [r1]
modal-source = ARM-Assembler ausführen
modal-source-label = Ein paar Befehle oder ein ganzes Programm
modal-solution-label = Deine Lösung
modal-points = Endgültige Punkte, von 0 bis { $most }
modal-points-empty = Leer lassen für die berechneten Punkte

picture-won = Gewonnen!
picture-lost = Verloren
picture-code = Code
picture-correct = Ort richtig
picture-misplaced = Ort falsch

hangman-won =
    Glückwunsch! Du hast mein Wort in { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuchen
    } erraten und hattest noch { $lives } Leben übrig!
hangman-lost = Du hast HANGMAN buchstabiert.
hangman-secret = Mein Wort war { $word }.
hangman-too-long = Das ist zu lang.
hangman-no-guess = Rate einen Buchstaben von A bis Z oder das ganze Wort.
hangman-no-guess-in-alphabet = Rate einen der Buchstaben { $letters } oder das ganze Wort.
hangman-repeat = { $guess } hast du schon geraten. Versuch etwas anderes.
hangman-wrong-length = Mein Wort hat { $count } Buchstaben. Rate einen Buchstaben oder ein Wort dieser Länge.
hangman-wrong-digits = Das sind nicht die Ziffern meines Worts. Schreib sie so, wie sie dastehen, oder lass sie weg.
hangman-no-such-length = Ich habe kein Wort dieser Länge. Wähle { $lengths } oder 0 für eine beliebige Länge.
hangman-last-life = Ein Tipp kostet ein Leben, und das ist dein letztes. Rate selbst.
hangman-last-letter = Es fehlt nur noch ein Buchstabe, und den musst du selbst finden.
hangman-bad-word = Das Wort braucht mindestens 2 Buchstaben und darf höchstens 60 Zeichen haben. Neben Buchstaben des Alphabets sind Leerzeichen, Ziffern und Satzzeichen erlaubt.
mastermind-feedback =
    { $correct ->
        [one] { $correct } richtige Farbe
       *[other] { $correct } richtige Farben
    } am richtigen Ort
    { $misplaced ->
        [one] { $misplaced } richtige Farbe
       *[other] { $misplaced } richtige Farben
    } am falschen Ort
mastermind-won =
    Du hast den Code in { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuchen
    } geknackt!
mastermind-lost = Keine Versuche mehr.
mastermind-secret = Der Code war { $code }.
mastermind-hint =
    Tipp: { $count ->
        [one] { $count } Code passt
       *[other] { $count } Codes passen
    } noch. Versuch es mit { $code }.
mastermind-too-long = Das ist zu lang.
mastermind-wrong-count =
    Das { $count ->
        [one] ist { $count } Farbe
       *[other] sind { $count } Farben
    }.
mastermind-no-color = Darin steht etwas, das keine Farbe ist.
mastermind-no-code =
    Ein Code hat { $pegs ->
        [one] { $pegs } Farbe
       *[other] { $pegs } Farben
    } aus { $colors } (oder 1 bis { $last }).
mastermind-repeat = { $code } hast du schon geraten. Versuch einen anderen Code.
wordmind-won = Du hast das Wort in { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuchen
    } gefunden!
wordmind-secret = Das Wort war { $word }.
wordmind-hint = Tipp: { $count ->
        [one] { $count } Wort passt noch
       *[other] { $count } Wörter passen noch
    }. Versuche { $word }.
wordmind-wrong-length = Ein Versuch ist ein Wort mit { $count } Buchstaben.
wordmind-no-word = Das steht nicht in meiner Wortliste.
wordmind-repeat = Du hast { $word } schon geraten. Versuche ein anderes Wort.
wordmind-must-keep = Schwerer Modus: Buchstabe { $place } muss { $letter } sein.
wordmind-must-use = Schwerer Modus: Der Versuch braucht { $letter }{ $count ->
        [one] {""}
       *[other] {" "}mindestens { $count }-mal
    }.
wordmind-bad-word = Das Wort muss aus 4 bis 7 Buchstaben bestehen, und aus sonst nichts.

game-hangman = Galgenmännchen
game-mastermind = Mastermind
game-wordmind = Wordmind
game-cartridge = Spielmodul
board-evil-hangman = Fieses Galgenmännchen
board-super-mastermind = Super Mastermind
board-a-player = Unbekannt
board-and-more = und { $count } weitere
board-practice = Übung ohne Punkte: Nur wenige Wörter haben diese Länge
board-own-code = Dein eigener Code · privat, ohne Punkte
board-daily = Tagesrätsel · { $day }
board-solo = Solospiel
board-private = Privates Spiel
board-race = Rennen · privat, ohne Punkte
board-challenge = Herausforderung von { $who }
board-challenge-by-nobody = Herausforderung von Unbekannt
board-points = Punkte
board-challenge-points = Herausforderungspunkte
board-halved = { $points }, wegen Tipp halbiert
board-players = Mitgespielt haben
board-ordinal = { $rank }
board-rank-new = Platz { $rank } im Kanal
board-rank-so-far = bisher Platz { $rank }
board-rank-same = weiter Platz { $rank }
board-rank-up = von Platz { $was } hoch auf { $rank }
board-rank-down = von Platz { $was } runter auf { $rank }
board-streak = Serie: { $count }
board-streak-over = Serie von { $count } beendet
board-stopped = Das Programm wurde gestoppt
board-gave-up = { $who } hat aufgegeben
board-moved = Dieses Spielbrett ist jetzt [weiter unten]({ $link }).
board-daily-moved = Dieses Tagesrätsel hat ein neueres Spielbrett.
board-private-moved = Dieses Spiel hat ein neueres Spielbrett.
board-length =
    { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
board-clue = Hinweis: { $clue }
board-letters-guessed = Geraten: { $letters }
board-no-letters-guessed = Geraten: noch nichts
board-wrong-words = Falsche Wörter: { $words }
board-lives-lost = Leben verloren: { $lives }
board-no-lives-lost = Leben verloren: keine
board-found-letter = { $who } hat { $letter } gefunden
board-found-word = { $who } hat das Wort erraten
board-missed = { $who } lag mit { $guess } daneben
board-took-letter-hint = Tipp für { $who }: { $letter }
board-took-earlier-hint = Zuvor ein Tipp für { $who }
board-took-hint = Es gab einen Tipp für { $who }.
board-break-the-code =
    Knacke meinen Code aus { $pegs ->
        [one] { $pegs } Farbe
       *[other] { $pegs } Farben
    }, Wiederholungen sind möglich:
board-hint-halves = Ein Tipp halbiert die Punkte.
board-guessers = Versuch { $guessers }
board-guesser = { $number } von { $who }
board-picking = { $who } wählt: { $pegs }
board-codes-left = Mögliche Codes nach jedem Versuch: { $counts }
board-guesses-left =
    Noch { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
board-keys = ● richtig ○ versetzt
board-hard = schwer
board-find-the-word = Finde mein Wort mit { $length } Buchstaben.
board-hard-rule = Ein Versuch muss jedes ✅ am Platz lassen und jedes 🔸 nutzen.
board-in-word = Im Wort: { $letters }
board-untried = Unversucht: { $letters }
board-marks = ✅ richtig 🔸 woanders ⬛ fehlt
board-game-over = Spiel vorbei
board-program-ended = Das Programm ist zu Ende.
board-score = Punktzahl
board-scored = { $who } hat { $score } erzielt
board-latest-line = Letzte Zeile von { $who }
board-latest-key = Letzte Taste von { $who }
board-latest-end = Eingabe beendet von { $who }
board-takes-keys = Tasten werden ohne Enter gesendet

alt-blank = Lücke
alt-lives-left = Noch { $count } Leben.
alt-guess = { $code }: { $correct } am richtigen Ort, { $misplaced } am falschen Ort.
alt-no-guesses = Noch keine Versuche.
alt-absent = fehlt

count-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
count-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
count-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
count-guesses = { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
count-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }

play-just-begun = Gerade hat ein neues Spiel begonnen. [Zum Spielbrett]({ $link }).
play-private = Nur du siehst das. Was du in diesem Kanal per Befehl rätst, landet hier, bis du das Spielbrett des Kanals benutzt.
play-private-running = Du hast hier schon ein privates Spiel. Spiel es zu Ende oder beende es mit `/giveup`.
play-running = Hier läuft schon ein Spiel.
play-join-in = Spiel mit oder beende es mit `/giveup`.
play-own-one = Spiel dein eigenes mit `private:true`.
play-list-gone = Diese Wortliste wurde entfernt, daher nutzt dieses Spiel die Standardwörter.
play-over = Dieses Spiel ist vorbei.
play-over-move = Dieses Spiel ist vorbei, deshalb wurde dein Zug nicht ausgeführt.
play-own-over = Dein privates Spiel oder Tagesrätsel ist vorbei, deshalb wurde dein Zug nicht ausgeführt: { $text }
play-start-one = Starte ein neues mit `{ $command }`.
play-give-up = Dieses Spiel aufgeben? Es endet dann für alle hier.
play-give-up-daily = Dieses Spiel aufgeben? Bei diesem Rätsel bekommst du keine zweite Chance.
play-give-up-private = Dieses Spiel aufgeben?
play-which-to-end = Welches Spiel willst du aufgeben?
play-daily-once = Beim Tagesrätsel gibt es keine zweite Chance.
play-set-aside = Das beschädigte Spiel wurde beiseitegelegt. Ein neues kann beginnen.
play-cancelled = Abgebrochen.
play-given-up = Du hast das Spiel aufgegeben.
race-title = Rennen: { $game }
race-open = Alle bekommen dasselbe Geheimnis, auf einem Brett, das nur sie sehen. Es endet { $endsAt }.
race-ends = Das Rennen endet { $endsAt }.
race-rules = Es gewinnen die wenigsten Versuche, dann die frühere Zeit. Keine Tipps, keine Punkte.
race-nobody = Niemand macht mit.
race-over = Das Rennen ist vorbei.
race-secret = Das Geheimnis war **{ $secret }**.
race-running = Dieses Rennen läuft noch.
race-in-the-way = Du hast hier ein privates Spiel davon laufen. Aufgeben und beim Rennen mitmachen?
review-left = Mögliche Geheimnisse: { $before } → { $after }
review-found = Mögliche Geheimnisse: { $before } → gefunden
review-scores = Können **{ $skill }** · Glück **{ $luck }**
review-hint = Der Tipp wäre { $hint } gewesen
review-average = Im Schnitt
review-legend = Können ist 100, wenn ein Versuch im Schnitt so wenige Geheimnisse übrig lässt wie der Tipp. Glück ist der Anteil der Geheimnisse, bei denen mehr übrig wären.

daily-title = { $game } des Tages
daily-played = Du hast das heutige Rätsel schon gespielt. Ein neues gibt es { $nextAt }.
daily-unfinished = Du hast das Rätsel vom { $day } noch nicht beendet. Es schließt { $closesAt }.
daily-solved =
    { $who } hat es in { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuchen
    } gelöst.
daily-unsolved = { $who } hat es nicht gelöst.
daily-standing =
    Serie: { $streak ->
        [one] { $streak } Tag
       *[other] { $streak } Tage
    } · Bisher Platz { $rank } von { $players }
post-title = Tagesrätsel · { $day }
post-solvers = { $game } gestern gelöst
post-nobody = Gestern hat niemand ein Rätsel gelöst.
post-streak =
    Serie des Servers: { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
post-no-streak = Löse heute eines, um die Serie des Servers zu starten.

ranking-title = Rangliste · { $category }
ranking-overall = Gesamtwertung
ranking-challenges = Herausforderungen
ranking-best-score = Bestwert { $score }
ranking-today = Heute
ranking-yesterday = Gestern
ranking-all-time = Gesamter Zeitraum
ranking-season = Saison { $season }
ranking-last-season = Saison { $season }, Endstand
ranking-week = Diese Woche
ranking-month = Dieser Monat
ranking-server = Ganzer Server
ranking-channel = Dieser Kanal
ranking-page = Seite { $page } von { $pages }
ranking-left-out =
    { $count ->
        [one] { $count } beschädigter oder neuerer Eintrag
       *[other] { $count } beschädigte oder neuere Einträge
    } ausgelassen
ranking-own = Platz von { $who }
ranking-high-scores = Highscores der Spielmodule
ranking-no-overall = Hier gibt es keine Punkte in der Gesamtwertung. Tagesrätsel, Herausforderungen und Spielmodule werden getrennt gewertet.
ranking-nobody = Hier hat noch niemand Punkte.
ranking-nobody-then = Hier hatte niemand Punkte.
ranking-elsewhere = In diesem Kanal hat niemand Punkte, aber der ganze Server hat eine Rangliste.
ranking-channel-games-only = Hier zählen nur Spiele im Kanal: Tagesrätsel und Herausforderungen haben eigene Ranglisten.
stats-title = Statistik
stats-solved = { $games }, { $solved } gelöst
stats-streak = Serie { $streak }, Rekord { $best }
stats-chart = Versuche bis zur Lösung:
stats-legend = Als Sieg zählt der Zug, der das Spiel gewinnt. Eine Serie sind gelöste Spiele in Folge, beim Tagesrätsel Tage.
stats-cartridges = Spielmodule
stats-none = Hier gibt es noch keine beendeten Spiele.
stats-cartridges-count = Ein Spiel mit einem Spielmodul zählt nur, wenn es eine Punktzahl meldet.

proof-of-daily = Das ist das Tagesrätsel vom { $day }.
proof-of-unfinished = Du hast es nicht beendet. Deshalb wird in diesem Spiel sofort aufgegeben, was die Lösung zeigt.
proof-committed = Das erste Spielbrett hat sich auf `{ $commitment }` festgelegt, einen Hash aus dem Programm und diesem Seed: `{ $seed }`
proof-took =
    Das Spiel brauchte { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } und { $instructions ->
        [one] { $instructions } ARM-Befehl
       *[other] { $instructions } ARM-Befehle
    }. Um es zur Prüfung noch einmal ablaufen zu lassen, speichere die Datei und führe Folgendes aus:
proof-file = Seed, Züge, Protokoll und Programm des Spiels

list-word-headings = wort, wörter, begriff, begriffe, antwort, antworten, lösung, lösungen, lösungswort, lösungswörter, vokabel, vokabeln, ausdruck, ausdrücke
list-clue-headings = hinweis, hinweise, definition, definitionen, tipp, tipps, bedeutung, bedeutungen, erklärung, erklärungen, beschreibung, beschreibungen, frage, fragen, übersetzung, übersetzungen
list-accepted =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    } übernommen
list-header = Zeile { $line } ist eine Überschrift und wird nicht gespielt: { $text }
list-language = Sprache: { $language }
list-is-default = `/hangman` verwendet diese Liste, wenn kein Thema angegeben wird.
list-is-named = `/hangman theme:{ $name }` verwendet diese Liste.
list-names = Benannte Listen hier: { $names }
list-none = Dieser Server hat keine Wortliste. Füge mit `/wordlist upload` eine hinzu.
list-no-default = Dieser Server hat keine Standardliste.
list-no-such = Dieser Server hat keine Liste mit diesem Namen.
list-removed = Die Liste wurde entfernt. Laufende Spiele werden noch mit ihr zu Ende gespielt.
list-accepted-file = Die übernommenen Wörter
list-skipped-file = Die übersprungenen Einträge, jeweils mit ihrer Zeilennummer
list-skipped = { $count } übersprungen, { $reason }
list-example = „{ $text }“ (Zeile { $line })
skipped-duplicate = doppelt
skipped-character = mit einem nicht spielbaren Zeichen
skipped-script = nicht im Alphabet der Liste, das lateinisch, kyrillisch oder griechisch sein muss
skipped-rare = mit einem seltenen Buchstaben, bei einem Alphabet mit mehr als 42
skipped-short = kürzer als 2 Buchstaben
skipped-long = länger als 60 Zeichen
skipped-comment = Kommentar
skipped-header = wiederholte Überschrift
skipped-section = ohne Hinweis
skipped-title = Titel oder Fußzeile
skipped-column = in einer ungenutzten Spalte
skipped-phrase = mehr als ein Wort
skipped-accent = mit einem Zeichen, das kein Buchstabe von A bis Z ist
skipped-twenty = länger als 20 Buchstaben
list-where = Wo stehen die Wörter?
list-begins = Diese Datei lässt sich auf mehrere Arten lesen, deshalb ist noch nichts gespeichert. Ihre Zeilen:
list-would-deal = Mit der Auswahl unten wären das die Wörter ({ $count }):
list-left-out = Weggelassen
list-numbers-dropped = Die Zahl vor jedem Eintrag, wie in „{ $text }“
list-cancelled = Es wurde nichts gespeichert.
list-not-utf8 = Die Datei ist kein UTF-8-Text. Speichere sie als UTF-8 (in Excel „CSV UTF-8“) und versuch es noch einmal.
list-other-json = Die Datei ist JSON, aber keine Liste von Wörtern wie `["apple", "banana"]`.
list-no-words = Die Datei enthält kein spielbares Wort. Schreib in jede Zeile ein Wort oder eine Wendung.
list-scrap =
    Der größte Teil der Datei würde übersprungen, übrig { $count ->
        [one] bliebe nur { $count } Wort
       *[other] blieben nur { $count } Wörter
    }. Korrigiere oder entferne die betroffenen Zeilen und versuch es noch einmal.
list-unchanged = Es wurde nichts geändert.

cartridge-added = **{ $title }** ist bereit. Alle hier können das Spielmodul mit `/play { $name }` spielen.
cartridge-replaced = **{ $title }** wurde ersetzt, und `/play { $name }` startet die neue Version. Laufende Spiele werden mit der alten zu Ende gespielt.
cartridge-prebuilt = Es läuft das fertige Programm aus der Zip-Datei, **{ $executable }**. Der Quelltext daneben wurde nicht gebaut.
cartridge-removed = Das Spielmodul wurde entfernt. Laufende Spiele werden noch damit zu Ende gespielt.
cartridge-none = Hier gibt es noch keine Spielmodule.
cartridge-by = hochgeladen von { $who }
cartridge-by-operator = vom Betreiber des Bots
cartridge-room = Hochgeladen: { $used } von { $most }
cartridge-storage = Uploads, Wortlisten und laufende Spielmodule belegen { $used } von { $most } MiB
cartridge-other-running = In diesem Kanal läuft **{ $running }**, und er hat nur Platz für ein Spielmodul. Das Spiel für alle beenden und **{ $wanted }** spielen?
cartridge-older-running = In diesem Kanal läuft eine ältere Version von **{ $running }**. Für alle beenden und die neue spielen?
cartridge-private-running = In diesem Kanal läuft dein privates Spiel **{ $running }**. Beenden und **{ $wanted }** starten?
cartridge-played = { $who } hat es gespielt.

## The debugger. Back, Step, Continue and Type are its buttons.

debugger-title = Debugger · { $game }
debugger-registers = Register, hexadezimal (* geändert)
debugger-decimal = Dezimal
debugger-memory = Speicher bei { $watched } ({ $address })
debugger-unmapped = Dort liegt kein Speicher.
debugger-calls = Aufgerufen von
debugger-terminal = Terminal
debugger-waiting = Das Programm wartet auf eine Eingabe. Tippe auf Eingeben.
debugger-reads = Hier liest das Programm „{ $text }“. Geh einen Schritt weiter oder gib etwas anderes ein.
debugger-reads-end = Hier liest das Programm das Ende der Eingabe. Mach einen Schritt, oder gib etwas anderes ein.
debugger-exits = Hier endet das Programm mit Status { $status }.
debugger-go-back = Zurück zeigt, wie es dazu kam.
debugger-at-breakpoint = An einem Haltepunkt.
debugger-at-start = Weiter zurück geht es nicht.
debugger-no-breakpoint-before = Bis hier wurde kein Haltepunkt erreicht. Setze einen und geh dann zurück.
debugger-unknown-place = Dieses Programm hat kein solches Symbol, Register und keine solche Zeile. Eine Adresse sieht so aus: `0x10074`.
debugger-not-code = Dort steht kein Befehl, also ist dort kein Haltepunkt möglich.
debugger-too-many-breakpoints = Es sind höchstens { $most } Haltepunkte möglich. Entferne zuerst einen.
debugger-too-slow = Das Programm hat die ganze Zeit eines Zugs verbraucht, ohne anzuhalten. Geh schrittweise weiter, um zu sehen, was es wiederholt.
debugger-position-lost = Armcade wurde aktualisiert, daher steht das Programm wieder am Anfang. Eingaben und Haltepunkte sind erhalten.
debugger-now = Jetzt
debugger-stack = Stack
debugger-floats = Gleitkommaregister, die nicht null sind
debugger-no-floats = Alle sind null.
debugger-stops = Hier hält das Programm an.
debugger-source-end = Das Ende von { $file }
debugger-breakpoint-set = Bei { $place } ist jetzt ein Haltepunkt. Weiter läuft bis dorthin.
debugger-last-write = Dieser Befehl hat es zuletzt geschrieben. Ein Schritt zeigt es.
debugger-library-write = Zuletzt hat es die C-Bibliothek geschrieben, in die dieser Befehl führt. Ein Schritt zeigt es.
debugger-never-written = Seit dem Start hat nichts dorthin geschrieben.
debugger-shared = { $who } hat **{ $game }** im Debugger angehalten. Öffne eine eigene Kopie beim selben Befehl.
debugger-tip-hangman = Um die Auswertung zu sehen, setze einen Haltepunkt bei `take_guess` und tippe auf Weiter.
debugger-tip-mastermind = Um die Auswertung zu sehen, setze einen Haltepunkt bei `find_correct` und tippe auf Weiter.
debugger-tip-wordmind = Um zu sehen, wie es einen Versuch bewertet, setze einen Haltepunkt bei `mark_guess` und fahre fort.

source-file = Der Quelltext
source-output = Die ganze Ausgabe
source-output-cut = Das ist das Ende der Ausgabe. Die Datei `output.txt` hat sie von Anfang an.
source-details = Alles, was nicht in die Nachricht passte
source-shared = { $who } hat das hier ausgeführt:
source-exited = Exit-Status { $status }
source-ran = Es lief bis zum Ende.
source-stopped = Es hielt bei einem Sprung auf sich selbst an.
source-after-end = Es lief nach dem Ende der Eingabe weiter. Am Ende liefern scanf und getchar -1, read und fgets 0.
source-registers = Register, die dein Code geschrieben hat, und die Flags
source-line = Zeile { $line }
source-error = Fehler
source-note = Hinweis
source-hint-immediate = Diese Konstante passt nicht in den Befehl. Lade sie zuerst in ein Register, etwa mit `ldr r1, =0x12345` oder `ldr x1, =0x12345`.
source-hint-global = Der Linker sieht diese Marke nicht. Füge eine Zeile mit `.global` und ihrem Namen hinzu, etwa `.global main`.
source-hint-undefined = Keine Marke heißt so. Prüfe die Schreibweise, auch groß und klein, und ob sie in einer anderen Datei steht.
source-hint-no-main = Es gibt kein `main`. Ein Programm, das die C-Bibliothek aufruft, beginnt bei einer kleingeschriebenen Marke `main:` und hat eine Zeile `.global main`.
source-hint-local-label = Eine Zahl mit f dahinter braucht weiter unten eine Marke mit dieser Zahl, mit b eine weiter oben. Füge die Marke hinzu oder ändere den Buchstaben.
source-hint-unaligned = Durch die Daten über dieser Marke ist ihre Adresse nicht ausgerichtet, und ihr Code kann nicht laufen. Setze `.balign 4` vor die Marke, oder verschiebe die Daten nach `.data`.
source-hint-no-libc = Nichts in deiner Datei heißt so, und diese Aufgabe wird ohne die C-Bibliothek gelinkt.
source-hint-operands = Dieser Befehl nimmt diese Operanden nicht. Prüfe Anzahl, Reihenfolge und Größe sowie Verschiebungen und Klammern.
source-hint-twice = Zwei Dateien definieren diese Marke. Alle Quelltexte werden zu einem Programm gelinkt, schicke also jedes Programm einzeln.
source-hint-label-twice = Eine frühere Zeile hat dasselbe Label. Jedes muss anders heißen, auch in einer anderen Funktion.
source-hint-far-label = Dieser Befehl erreicht nur Marken, die in derselben Sektion definiert sind. Lade sonst zuerst die Adresse, etwa mit `ldr r1, =name`.
source-hint-64-bit-register = Register wie x0 und w0 gehören zu AArch64. Assembliert wurde für 32-Bit-ARM, mit den Registern r0 bis r15.
source-hint-32-bit-register = Register wie r0 sowie push, pop und bx gehören zu 32-Bit-ARM. Assembliert wurde für AArch64, mit den Registern x0 bis x30 und w0 bis w30.
source-hint-only-32-bit = Auf AArch64 kann nur ein Sprung eine Bedingung im Namen tragen. Überspringe den Befehl, oder nutze `csel`.
source-hint-only-64-bit = So schreibt man es auf AArch64, dies wurde aber als 32-Bit-ARM assembliert. Dort kehrt `bx lr` zurück, und `cmp` mit einer Bedingung wie `beq` oder `moveq` entscheidet.
source-hint-narrow-address = Eine Adresse hat 64 Bit, nutze in den Klammern also x-Register.
source-hint-comment = Im GNU-Assembler beginnt ein Kommentar mit `//`, bei 32-Bit-ARM auch mit `@`. Ein Semikolon beginnt einen weiteren Befehl.
source-hint-semicolon = `;` beginnt hier keinen Kommentar, also wird auch der Rest assembliert. Ein Kommentar beginnt mit `//`.
source-hint-file = Ein Quelltext kann nur Dateien einbinden, die mit ihm kommen: in seinem ZIP-Archiv oder, im Terminal, in seinem Ordner und darunter.
source-hint-instruction = Diesen Befehl gibt es nicht: Prüfe die Schreibweise. Nach einer Marke steht ein Doppelpunkt.
source-hint-directive = Diese Direktive gibt es nicht: Prüfe die Schreibweise.
source-hint-address = Vor eine Zahl gehört `#`. Für die Adresse einer Marke schreibe `ldr r0, =name`.
source-dialect-keil = Das sieht nach Keils Dialekt (armasm) aus, und Armcade nimmt GNU-Assembler. Schreibe `.text` statt AREA, `.global` statt EXPORT, `.word` statt DCD, einen Doppelpunkt nach jeder Marke und `@` vor Kommentare.
source-dialect-armsim = Das sieht nach einem Programm für ARMSim aus, dessen swi-Codes Linux nicht kennt. Linux erwartet die Nummer des Aufrufs in r7 und dann svc 0, und Kommentare beginnen mit `@`.
source-dialect-apple = Das sieht nach Assembler für den Mac aus, und Armcade führt Linux aus. Schreibe `ldr x0, =name` statt `@PAGE` und `@PAGEOFF` und keinen Unterstrich vor main oder printf.
source-dialect-x86 = Das sieht nach x86-Assembler aus, und Armcade führt ARM aus.
source-dialect-c = Das sieht nach C aus, und Armcade baut nur Assembler. Ein C-Programm, das du für ARM kompiliert hast, kann ein Spielmodul sein.
source-too-long = Eine Quelldatei darf höchstens { $most } KiB groß sein.
source-too-many = Ein ZIP-Archiv darf höchstens { $most } Quelldateien enthalten.
source-several = Mehrere Dateien haben { $name }, und ein Programm kann nur eine nehmen:
source-bad-zip = Das Zip lässt sich nicht entpacken:
source-fault-no-function = Es gibt kein Label { $name }. Die Aufgabe verlangt eine Funktion mit diesem Namen, wie in ihrer Startdatei.
source-fault-supplied = Die Aufgabe stellt { $name } bereit. Entferne dein eigenes, damit das bereitgestellte aufgerufen wird.
source-fault-not-text = Das ist keine Textdatei in UTF-8. Speichere den Quelltext als UTF-8. Ein Programm oder ZIP-Archiv gehört zu `/cartridge upload`.
source-fault-rich-text = Das ist ein RTF-Dokument. Speichere den Quelltext als reinen Text in UTF-8. In TextEdit: Format, dann In reinen Text umwandeln.
source-fault-over-limit = Das Bauen hat ein Limit für Zeit, Speicher oder Größe überschritten. Suche ein riesiges `.rept` oder `.space`. Ein großes leeres Feld gehört in `.bss`.
source-fault-no-code = Es gibt keinen Befehl zum Ausführen. Code gehört hinter eine Zeile mit `.text`.
source-fault-no-source = Es enthält keinen Assembler. Der Name einer Quelldatei endet auf `.s`, `.S` oder `.asm`.
source-fault-no-entry = Ein Spielmodul braucht eine Marke `_start` oder main als Anfang. `/asm` führt ein paar Befehle auch ohne sie aus.
source-fault-bad-name = Eine Datei im ZIP-Archiv hat einen zu langen Namen oder den eines Ordners. Benenne sie um.
source-no-tools = Die Werkzeuge dafür sind nicht installiert. Sie stecken in den Debian-Paketen { $packages }.
source-unloadable = Es wurde gebaut, lässt sich aber nicht ausführen:
source-warning = Warnung: { $place }: { $cause }
source-warning-sp-access = sp ist hier nicht auf 16 Bytes ausgerichtet, ein echtes Board meldet einen Busfehler. Ändere sp in Vielfachen von 16.
source-warning-misaligned = die Adresse { $detail } ist nicht auf 4 Bytes ausgerichtet, ein echtes Board meldet einen Busfehler. Setze `.balign 4` vor die Daten.
source-warning-sp-call = sp ist bei diesem Aufruf nicht auf { $detail } Bytes ausgerichtet, die Funktion kann abstürzen oder printf ein double falsch ausgeben. Sichere eine gerade Zahl von Registern.
source-warning-sp-below = hier wird Speicher unterhalb von sp benutzt, den auf einem echten Board jederzeit ein Signal-Handler überschreiben kann. Senke sp zuerst und erhöhe es zuletzt.
source-warning-upper-bits = { $detail } hat 32 Bits, benutzt werden aber alle 64. Ein Aufrufer darf in der oberen Hälfte Beliebiges lassen. Nimm das w-Register oder erweitere es mit `uxtw` oder `sxtw`.
source-warning-clobbered = diese Funktion kehrt mit geändertem { $detail } zurück, und ein Aufrufer wie C-Code kann den alten Wert brauchen. Sichere solche Register und stelle sie wieder her.
source-warning-sp-changed = diese Funktion kehrt mit um { $detail } Bytes verschobenem sp zurück. Ihre Pushes und Pops passen nicht zusammen.
source-warning-lost-lr = dieser Aufruf überschreibt lr (x30), die aufrufende Funktion kann nicht mehr zurückkehren. Sichere lr vorher und stelle es danach wieder her.
source-warning-wrong-set = das läuft im falschen Befehlssatz, ARM statt Thumb oder umgekehrt. Setze `.thumb_func` vor die Marke einer Thumb-Funktion.
source-warning-runs-off = das Programm läuft nach diesem Befehl in Bytes weiter, die nicht dein Code sind. Kehre hier zurück, beende es oder springe.
source-warning-not-exit = dieser Systemaufruf ist nicht exit, und danach folgt kein Code. Für exit steht davor `mov r7, #1` auf ARM und `mov x8, #93` auf AArch64.
source-warning-start-returns = nichts hat `_start` aufgerufen, also kann es nicht zurückkehren. Beende es mit dem Aufruf exit: `mov r7, #1` auf ARM oder `mov x8, #93` auf AArch64, dann `svc 0`.
crash-fault-past-code = Speicherzugriffsfehler: Das Programm lief über das Ende seines Codes hinaus, bis { $at }.
crash-fault-stack-jump = Speicherzugriffsfehler: Sprung nach { $at }, auf dem Stack.
crash-fault-data-jump = Speicherzugriffsfehler: Sprung nach { $at }, wo Daten liegen.
crash-fault-unmapped-jump = Speicherzugriffsfehler: Sprung zur nicht belegten Adresse { $at }.
crash-fault-read-only = Speicherzugriffsfehler: Schreiben an die schreibgeschützte Adresse { $at }.
crash-fault-unmapped-read = Speicherzugriffsfehler: Lesen von der nicht belegten Adresse { $at }.
crash-fault-unmapped-write = Speicherzugriffsfehler: Schreiben an die nicht belegte Adresse { $at }.
crash-fault-overflow-read = Stacküberlauf: Lesen von { $at }, jenseits der Grenze von { $limit } MiB.
crash-fault-overflow-write = Stacküberlauf: Schreiben an { $at }, jenseits der Grenze von { $limit } MiB.
crash-fault-illegal = Ungültiger Befehl: Der Prozessor traf auf etwas, das er nicht ausführen kann.
crash-fault-breakpoint = Haltepunkt: Das Programm hat einen Befehl bkpt ausgeführt.
crash-fault-misaligned = Busfehler: Eine Adresse war nicht ausgerichtet.
crash-fault-abort = Abgebrochen: Das Programm hat abort aufgerufen, eine Zusicherung verletzt oder Heap oder Stack beschädigt.
crash-fault-division = Rechenfehler: Das Programm hat durch null geteilt.
crash-fault-signal = Das Programm hat sich selbst das Signal { $number } geschickt.
crash-fault-simulator-call = Unbekannter Systemaufruf: swi 0x{ $number } gehört zu einem Simulator wie ARMSim. Linux erwartet die Nummer des Aufrufs in r7, dann svc 0.
crash-fault-instructions = Das Programm war an seiner Grenze von { $limit } Befehlen pro Zug ohne Eingabe noch nicht fertig.
crash-fault-case-instructions = Das Programm war an seiner Grenze von { $limit } Befehlen noch nicht fertig.
crash-fault-seconds = Das Programm war an seiner Grenze von { $limit } Sekunden Rechenzeit pro Zug ohne Eingabe noch nicht fertig.
crash-fault-output = Das Programm hat seine Grenze von { $limit } Bytes Ausgabe pro Zug überschritten.
crash-fault-memory = Das Programm hat seine Grenze von { $limit } Bytes Speicher überschritten.
crash-fault-mappings = Das Programm hat seine Grenze von { $limit } Speicherbereichen überschritten.
crash-fault-too-large-to-save = Speicher und Dateien des Programms belegen gepackt über { $limit } Bytes. Mehr kann es zwischen zwei Zügen nicht behalten.
crash-cause-endless-loop = Es steckt in einer Endlosschleife: Kein Sprung führt hinaus.
crash-cause-recursion = Eine Rekursion ging zu tief. Erreicht sie je ihren Basisfall?
crash-cause-lost-lr = { $name } macht bei { $call } einen Aufruf, ohne lr zu sichern, und kann daher nicht zurückkehren. Sichere lr vor dem ersten Aufruf und stelle es nach dem letzten wieder her.
crash-cause-privileged = Systemregister und Prozessormodi gehören dem Kernel. Wenn diese Zeile sie verwendet, nimm sie heraus. Andernfalls hat dieser Prozessor den Befehl nicht.
crash-cause-data = Diese Bytes sind Daten mitten im Code. Daten gehören nach .data.
crash-guess-exit = Beende es mit exit: { $call }.
crash-guess-stack = Wurde lr vor einem bl gesichert, und passen push und pop zusammen? Code auf dem Stack läuft hier nie.
crash-guess-data = Code gehört nach .text, also setze .text vor diese Marke.
crash-guess-jump = Passen push und pop zusammen?
crash-guess-arguments = Das war in der C-Bibliothek, also prüfe die Adressen, die der Aufruf bekommen hat.
crash-guess-loop = Entweder wird der Ausgang einer Schleife nie genommen, oder die Arbeit braucht mehr.
crash-advice-read-only = Variablen gehören nach .data oder .bss.
crash-advice-null = Wird ein Wert als Zeiger benutzt?
crash-advice-device = Dies ist Linux, ohne die Geräte einer Platine im Speicher.
crash-advice-engine = Neuere Befehle brauchen die native Engine (libunicorn2).
crash-remedy = Im Ordner des Betreibers kann eine cartridge.json limits.{ $limit } erhöhen.
crash-was-here = Es war hier:
crash-last-own = Dein letzter Befehl war { $place }
crash-callers = Vermutlich aufgerufen von { $calls }
crash-more-calls = { $count } weitere Aufrufe
crash-registers = Register

verdict-passed = Bestanden
verdict-handed = Abgegeben
verdict-wrong = Falsche Antwort
verdict-crashed = Abgestürzt
verdict-slow = Zu langsam
verdict-convention = Aufrufkonvention verletzt
verdict-forbidden = Nicht erlaubt
verdict-unassembled = Nicht assembliert
lab-title = Der ARM-Kurs
lab-progress = Bestanden: { $passed } von { $count }.
lab-next = Als Nächstes: **{ $title }**
lab-all-passed = Das sind alle. Versuche jetzt, das Par zu schlagen, oder die andere Architektur.
lab-owed = ist noch abzugeben: siehe `/assignment list`.
lab-managers-read = Die Verwalter und Tutoren dieses Servers können lesen, was du abgibst.
lab-examples = Beispiele
lab-rubric = Ein Mensch bewertet: { $items }
lab-afterwards = danach { $name }
lab-how-to-submit = Tippe deine Lösung unter Einsenden, oder sende eine Datei mit `/lab exercise:{ $name } file:`
lab-part-input = Eingabe
lab-part-output = gibt aus
lab-part-printed = deine Funktionen geben aus
lab-part-dialog = eine Möglichkeit
lab-part-result = liefert
lab-part-status = endet mit
lab-part-calls = ruft auf
lab-nothing = (nichts)
lab-given = Der kleinste gefundene Fehlerfall:
lab-earlier = Sie versagt erst beim zweiten Aufruf. Behält eine Variable ihren Wert vom Aufruf davor? Dieser Aufruf war:
lab-expected = Erwartet:
lab-came = Deine Lösung:
lab-dialog = Die Prüfung hat dein Programm gespielt:
lab-checker-says = Was nicht stimmt:
lab-checker-failed = Deine Lösung ist gespeichert und zählt ab ihrem Eingang. Das Prüfprogramm der Aufgabe hat versagt, und das ist nicht deine Schuld. Sag es der Lehrkraft: Nach der Korrektur wird sie geprüft.
lab-too-alike = Jeder Lauf war richtig, aber sie glichen sich zu sehr: Mindestens { $count } müssen verschieden sein. Wird das Geheimnis jedes Mal neu gezogen? Nimm die Uhr als Startwert, oder getrandom.
lab-forbidden = Diese Aufgabe erlaubt { $name } nicht.
lab-in-function = Bei einem Aufruf von { $name }:
lab-in-group = In der Gruppe **{ $name }**:
lab-secret-group = Es scheitert in der Gruppe **{ $name }**, deren Fälle geheim sind.
lab-score = Punkte: { $score } von { $of }
lab-points = { $score } von { $of }
lab-unused = Gespeichert, aber nicht benutzt: { $names }
lab-builds = Es lässt sich bauen.
lab-does-not-build = ⚠️ Es lässt sich nicht bauen, also auch nicht spielen.
lab-example = Beispiel { $number }:
lab-example-crashed = ⚠️ Bei Beispiel { $number } ist es abgestürzt oder nicht fertig geworden.
lab-still-waiting = Es wartete noch auf eine Eingabe.
lab-other-starter = Für AArch64 beginne mit dessen eigener Vorlage: Tippe auf den Knopf für AArch64.
lab-choose-file = Wähle die Datei, die geprüft wird
lab-differs-at = Die Ausgabe weicht zuerst in Zeile { $line } ab.
lab-differs-in-words = Erwartet: { $expected }. Bei dir: { $came }.
lab-differs-unseen = Der Unterschied ist vielleicht schwer zu sehen. Bei Zeichen { $column } erwartet: { $expected }. Deins: { $came }.
lab-differs-at-index = { $name } weicht zuerst bei Index { $index } ab.
lab-differs-at-call = Die Aufrufe weichen zuerst bei Nummer { $call } ab.
lab-too-slow = Nach den Befehlen, die dieser Fall erlaubt ({ $limit }), war es nicht fertig. Endet eine Schleife nie?
lab-too-slow-in-all = Jeder Fall endete, aber zusammen brauchten sie mehr Befehle als erlaubt ({ $limit }).
lab-breach-registers = Nicht gesichert: { $names }. Der Aufrufer braucht den Inhalt noch. Sichere ein Register vor der Nutzung auf dem Stack und stelle es vor der Rückkehr wieder her.
lab-breach-sp = Bei der Rückkehr war { $names } verändert. Nimm alles vom Stack, was du darauf legst.
lab-breach-stack = Es schrieb oberhalb von { $names }, in den Stack des Aufrufers. Schaffe erst Platz, indem du { $names } verringerst.
lab-breach-no-return = { $names } ist nicht zum Aufrufer zurückgekehrt. Eine Funktion muss zurückkehren und darf das Programm nicht beenden.
lab-breach-no-return-instruction = { $names } lief über den letzten Befehl hinaus. Beende die Funktion mit `bx lr`, auf AArch64 mit `ret`. Steht das unter einer Zeile mit .data oder .bss? Diese gehören ganz ans Ende.
lab-breach-no-exit = Das Programm lief über den letzten Befehl hinaus, ohne zurückzukehren oder sich zu beenden. Steht sein Ende unter einer Zeile mit .data oder .bss? Diese gehören ganz ans Ende.
lab-breach-constant = Es hat { $names } verändert, das unverändert bleiben muss.
lab-breach-outside = Es schrieb vor den Anfang von { $names }.
lab-breach-past-end = Es griff hinter das Ende von { $names } zu.
lab-breach-cut-pointer = Vom Zeiger { $names } blieben nur die unteren 32 Bits. Auf einem echten Board liegt diese Adresse über 4 GiB, das gibt einen Speicherzugriffsfehler. Halte Zeiger in x-Registern, nicht in w.
lab-mistake = Die Antwort stimmt, aber sieh dir { $place } an: { $cause }
lab-figure-instructions = Ausgeführte Befehle: { $count } (Par { $par })
lab-figure-bytes = Bytes: { $count } (Par { $par })
lab-unranked-libc = Nicht in der Rangliste: Sie ruft die libc auf, deren Befehle nicht gezählt werden, und die Musterlösung tut das nicht.
lab-unranked-uneven = Nicht in der Rangliste: Gemessen an Par ist sie bei den zufälligen Fällen viel langsamer als bei den festen, die gezählt werden.
lab-waiting = Deine Lösung ist gespeichert und zählt ab ihrem Eingang. Sie hat noch kein Urteil, und der Bot versucht es weiter. Du musst sie nicht erneut senden.
lab-judging = Deine Lösung ist gespeichert und zählt ab ihrem Eingang. Das Urteil erscheint hier. Du musst sie nicht erneut senden.
lab-waiting-for-tools = Deine Lösung ist gespeichert und zählt ab ihrem Eingang. Sie wird geprüft, sobald der Bot die Werkzeuge dafür hat.
lab-repeated = Du hast das zuerst { $sentAt } gesendet. Es zählt einmal, ab diesem Zeitpunkt.
lab-not-text = Das ist weder ein Zip noch eine Textdatei in UTF-8. Speichere den Quelltext als UTF-8 und schicke ihn noch einmal.
lab-too-large = Eine Abgabe darf höchstens { $most } MiB haben. Lass Programme und große Bilder weg, und schicke sie noch einmal.
lab-outside-server = Außerhalb eines Servers zählt nichts für ein Übungsblatt. Sende es zum Abgeben auf dem Server deines Kurses.
lab-judged-again = Eine Aufgabe oder die Prüfung hat sich geändert, also wurde deine Arbeit neu geprüft. Diese Urteile sind neu:
lab-changed = `{ $name }`, gesendet { $sentAt }: { $was } → **{ $now }**
lab-assignment = Übungsblatt
lab-handed-in = Rechtzeitig zu **{ $name }** abgegeben.
lab-handed-in-late = Zu **{ $name }** abgegeben und als verspätet vermerkt.
lab-closed = **{ $name }** ist geschlossen, also ist das dort nicht abgegeben. Eine Lehrkraft kann dir mehr Zeit geben.
lab-unassigned = Kein Übungsblatt hatte diese Aufgabe, also sieht keine Lehrkraft das. Sende es erneut, sobald es eines gibt.
lab-not-handed-in = Nicht abgegeben
lab-playing = In diesem Spiel läuft dein eigenes { $names }. Nur du siehst es.
lab-playing-whole = Das ist dein eigenes { $names }. Der Bot hat die erste Zeile verdeckt eingegeben, also rate gleich los.
lab-playing-other = In diesem Kanal läuft dein privates Spiel **{ $running }**. Beenden und deine neueste bestandene Lösung von **{ $wanted }** spielen?
lab-ranked-by-instructions = Die wenigsten ausgeführten Befehle über die festen Fälle. Par ist der Wert der Musterlösung.
lab-ranked-by-bytes = Die wenigsten Bytes an Code und Daten. Par ist der Wert der Musterlösung.
lab-par = { $architecture } · Par { $par }
lab-nobody = Hier steht niemand.
lab-exercise-added = `{ $name }` steht jetzt im `/lab` dieses Servers.
lab-exercise-replaced = `{ $name }` ist ersetzt. Fälle und Code sind dieselben, also bleiben Urteile und Ranglisten.
lab-exercise-changed = `{ $name }` ist ersetzt, und die Einsendungen werden neu geprüft. `/assignment results` sagt, wie viele noch warten. Wessen Urteil sich ändert, erfährt es beim nächsten `/lab`.
lab-no-random = ⚠️ Sie hat keine Zufallsfälle. Jeder fehlgeschlagene Fall wird gezeigt, und wer diese Antworten nacheinander abschreibt, besteht. Ergänze `random` in exercise.json, um das zu verhindern.
lab-is-open = Sie hat weder `arm.s` noch `aarch64.s`, ist also offen: Sie nimmt jede Abgabe, und ein Mensch bewertet mit `/assignment review`.
lab-exercise-remove = `{ $name }` samt Ranglisten entfernen? Das lässt sich nicht rückgängig machen. Einsendungen, die dabei gelöscht werden: { $count }.
lab-exercise-removed = Die Aufgabe ist samt Einsendungen und Ranglisten entfernt.
lab-storage = Dieser Server belegt { $used } seiner { $most } MiB Speicher, davon sind { $students } MiB Lösungen.
lab-storage-low = Ist er voll, kann niemand mehr abgeben. Schaffe Platz mit `/assignment remove` für schon Bewertetes und dann mit dem Knopf. Er löscht alle Einsendungen außer den Abgaben und den besten und letzten bestandenen. `/cartridge remove` und `/wordlist remove` geben den Rest frei.
lab-tries-erased = Die Übungsversuche sind gelöscht.
assignment-title = Übungsblätter
assignment-none = Dieser Server hat keine Übungsblätter. Ein Verwalter kann mit `/assignment create` eines stellen.
assignment-created = Neues Übungsblatt: { $name }
assignment-extended = Mehr Zeit für { $name }
assignment-changed = Geändert: { $name }
assignment-due = Frist: { $time } ({ $zone }), { $dueAt }
assignment-penalty = Jeder danach angefangene Tag kostet { $penalty } %.
assignment-closes = Nach { $time } wird nichts mehr angenommen.
assignment-own-time = { $student } hat mehr Zeit für **{ $name }** und sieht das in `/assignment list`.
assignment-class-time = Für { $student } gilt bei **{ $name }** wieder die Frist des Kurses.
assignment-overdue = Diese Frist ist vorbei, also ist ab jetzt jede Abgabe verspätet. Noch ist nichts festgelegt. Meintest du ein anderes Datum, sende den Befehl erneut.
assignment-how = Gib jede Aufgabe mit `/lab` ab, auch eine, die du schon vorher bestanden hast. Deine beste Abgabe zählt, oder die letzte, wo nur ein Mensch bewertet.
assignment-marks = ✅ erledigt · 🕒 verspätet · ❌ nicht bestanden · ⏳ wartet
assignment-results = Ergebnisse von **{ $name }**. Personen mit einer Abgabe: { $students }. Die Zeiten gelten für { $zone }.
assignment-waiting = Abgaben, die noch auf die Prüfung warten, sodass sich ihre Zeilen ändern können: { $count }.
assignment-unmarked = Abgaben, die noch ein Mensch bewerten muss: { $count }. Unbekannte Punkte bleiben leer.
assignment-withdrawn = Personen, die ihre Abgaben mit `/forget` zurückgezogen haben und nicht aufgeführt sind: { $count }.
assignment-returned = ⚠️ Personen, die ihre Abgaben und Bewertungen mit `/forget` gelöscht und erneut abgegeben haben: { $count }, darunter { $names }.
assignment-unreadable = ⚠️ Personen, deren gespeicherte Arbeit beschädigt ist, sodass eine Abgabe fehlen kann: { $count }, darunter { $names }. Bitte sie, sie erneut zu senden.
assignment-part = Das ist Teil { $number } von { $count } der Dateien. Entpacke alle in einen Ordner.
assignment-remove = Dieses Übungsblatt entfernen? Seine Abgaben ({ $count }) und Bewertungen werden mit gelöscht, also speichere zuerst diese Dateien.
assignment-removed = Das Übungsblatt ist entfernt.
assignment-sheet = Eine Zeile je Person und Aufgabe
assignment-sources = Die Abgaben und ihre Mitschriften
assignment-publish = Personen, deren Arbeit noch nicht ganz bewertet oder geprüft ist: { $count }. Das Veröffentlichen ist endgültig, und jede spätere Bewertung ist sofort zu sehen.
assignment-published = Die Bewertung von **{ $name }** ist da. Alle sehen nur die eigene, hier oder in `/assignment list`.
mark-worth = Punkte: { $of }
mark-total = Gesamt: { $points }
mark-incomplete = … von { $of }
mark-unmarked = noch zu bewerten, von { $of }
mark-waiting = wird geprüft, von { $of }
mark-unreadable = unlesbar, von { $of }
mark-judge-only = { $score } von { $of } aus der Prüfung, und ein Mensch bewertet weitere { $rest }
mark-nothing = Es ist nichts abgegeben.
mark-counts = Es zählt die Abgabe von { $time }.
mark-judge = Die Prüfung: { $score } von { $of }
mark-rubric = Die Kriterien: { $score } von { $of }, bewertet von { $names }
mark-late = Tage zu spät: { $days }
mark-penalty = Tage zu spät: { $days }, das kostet { $penalty } %
mark-override = { $name } hat die Punkte auf { $score } gesetzt.
mark-someone = Eine Lehrkraft
mark-own-newer = Du hast seit der Bewertung erneut abgegeben. Die frühere Bewertung bleibt gespeichert, und die neue Abgabe wird zum Bewerten angezeigt.
mark-rounding = Jede Aufgabe wird kaufmännisch auf Hundertstel gerundet.
mark-unpublished = Bis die Bewertung veröffentlicht ist, siehst du nur die Punkte der Prüfung.
review-counts = Personen: { $count }. Noch zu bewerten: { $left }.
review-signs = ✏️ zu bewerten · 🆕 neu abgegeben · ⏳ wartet · ✅ fertig
review-published = Die Bewertung ist veröffentlicht, jede Änderung ist also sofort zu sehen.
review-unpublished = Bis `/assignment publish` sieht niemand die eigene Bewertung.
review-hand-in = Abgabe { $number } von { $count }
review-has-mark = bewertet
review-extended = Eigene Frist: { $time }
review-newer = Seit der Bewertung kam eine neue Abgabe.
review-earlier = Abgabe { $number } wurde bewertet und kam auf { $score }.
review-other-counts = Es zählt Abgabe { $number }.
review-waiting = Es gibt noch kein Urteil.
review-unreadable = Die gespeicherte Abgabe ist beschädigt. Bitte um eine neue.
review-too-large = Die Datei war zu groß, also ist nur der Versuch gespeichert.
review-replaced = Das ersetzt eine frühere Bewertung:

settings-title = Einstellungen
settings-on = an
settings-off = aus
settings-language = Gilt für öffentliche Nachrichten und die Standardwörter. Private Nachrichten richten sich nach der Discord-Sprache der jeweiligen Person.
settings-timezone = Heute ist der { $day }, und der Tag endet { $endsAt }.
settings-crowd-limit = Solange die Person mitspielt, die das Spiel gestartet hat, darf niemand sonst mehr als die Hälfte der Leben oder Versuche verbrauchen, auch nicht das letzte Leben oder den letzten Versuch.
settings-word-filter = Zeigt ein falsches Wort nur, wenn es in einer Wortliste steht, und lehnt anstößige Lösungen ab.
settings-uploaders = Wer `/cartridge upload` nutzen darf, neben allen, die den Server verwalten.
settings-assistants = Wer neben den Verwaltern mit `/assignment` durchsehen, bewerten, verlängern und Ergebnisse holen darf.
settings-managers-only = nur wer den Server verwaltet
settings-daily-channel = Wähle einen, dann postet der Bot dort täglich, wer gestern gelöst hat, und die neuen Rätsel.
settings-daily-hour = Wann der tägliche Beitrag erscheint, in der Zeitzone oben.
settings-post-next = Der nächste Beitrag kommt { $nextAt }.
settings-post-idle = Pausiert, weil { $days } Tage lang niemand gespielt hat. Es geht weiter, sobald jemand `/daily` spielt.
settings-post-forbidden = Discord hat den Beitrag wegen fehlender Berechtigungen abgelehnt. Der Bot braucht dort Kanal ansehen, Nachrichten senden und Links einbetten.
settings-post-gone = Discord findet diesen Kanal nicht. Vielleicht wurde er gelöscht.
settings-post-rejected = Discord hat den Beitrag abgelehnt. Die Ursache steht im Log des Bots.
settings-post-retry = Der Bot versucht es { $nextAt } noch einmal.
settings-post-stopped = Die Beiträge sind gestoppt. Setze `daily-channel` erneut, um sie wieder zu starten.
settings-clocks-title = Die Zeitzone ändert diese Abgabezeiten
settings-clocks = Jede Frist endet im selben Moment, der in der neuen Zone eine andere Uhrzeit hat. Die alten Uhrzeiten beizubehalten verschiebt die Fristen und kann ändern, wer zu spät war.
settings-clocks-kept = Diese Fristen haben wieder ihre alten Uhrzeiten, jetzt in { $zone }. Die Lernenden sehen das in `/assignment list`.
settings-clocks-left = Keine Frist wurde verschoben.
settings-clocks-gone = Diese Frage ist schon beantwortet, oder ihre Zeiten haben sich seither geändert. Dieser Klick hat keine Frist verschoben.
settings-repaired = Die Einstellungen waren beschädigt und sind repariert
settings-lost-nothing = Keine Option und keine Sperre ging verloren.
settings-lost-options = Diese waren nicht lesbar und wurden zurückgesetzt: { $options }. Stell neu ein, was du geändert hattest.
settings-lost-season = Die Saison war nicht lesbar und steht wieder auf der ersten. Keine Punkte wurden gelöscht, und `/moderate new-season` geht eine weiter.
settings-lost-bans = Die Liste der Sperren war nicht ganz lesbar. Bestehende Sperren: { $count }. Jede andere ist verloren, also erneuere sie mit `/moderate ban`.
permission-view-channel = Kanal ansehen
permission-send-messages = Nachrichten senden
permission-embed-links = Links einbetten
settings-banned =
    { $count ->
        [one] { $count } gesperrte Person
       *[other] { $count } gesperrte Personen
    }
moderate-banned = { $who } ist hier jetzt für Spiele gesperrt, und die Ranglisteneinträge sind ausgeblendet.
moderate-banned-already = { $who } ist schon gesperrt.
moderate-unbanned = { $who } darf wieder mitspielen, und die Ranglisteneinträge sind wieder da.
moderate-not-banned = { $who } ist nicht gesperrt.
moderate-end-season = Saison { $season } beenden? Der Endstand wird hier gepostet, und die Ranglisten beginnen von vorn. Sie bleibt als letzte Saison einsehbar, bis die nächste endet. Siege und Serien in `/stats` bleiben erhalten.
moderate-season-over = Saison { $season } ist vorbei, und das ist der Endstand. Jetzt beginnt eine neue Saison.
forget-in-server = Deinen Namen, deine Punkte, Serien, Tagesrätsel, privaten Spiele und Lösungen samt Abgaben auf diesem Server löschen? Das lässt sich nicht rückgängig machen und gibt dir keine zweite Chance beim heutigen Rätsel.
forget-in-dm = Deinen Namen, deine Punkte, Serien, Tagesrätsel, privaten Spiele und Lösungen samt Abgaben in dieser DM löschen? Das lässt sich nicht rückgängig machen und gibt dir keine zweite Chance beim heutigen Rätsel.
forget-withdraws = ⚠️ Damit ziehst du diese Abgaben zurück, und deine Lehrenden haben kein Ergebnis dafür:
forget-cancelled = Es wurde nichts gelöscht.
forget-done = Dein Name und deine Punkte hier wurden gelöscht.
forget-partly = Dein Eintrag war beschädigt, deshalb wurden einige deiner Punkte nicht gefunden. Bitte den Betreiber des Bots, `armcade forget { $user }` auszuführen.

help-about = Jedes Spiel ist ein Programm in ARM-Assembler, das auf seinem eigenen emulierten Prozessor läuft. Alle in einem Kanal spielen dasselbe Spiel, und es wartet 30 Tage auf den nächsten Zug. Starte mit `solo:true`, damit nur du ziehst, oder mit `private:true` für ein Spiel, das nur du siehst.
help-hangman = Finde das Wort oder die Wendung, bevor sieben Fehler HANGMAN ergeben. Starte mit `/hangman`, auf Wunsch mit `length`, `theme`, `language` oder `evil:true`, bei dem das Wort dir ständig ausweicht. Tippe Buchstaben an oder rate mit `/guess` einen Buchstaben oder das Wort. Jeder Buchstabe, den du aufdeckst, bringt 1 Punkt.
help-mastermind = Knacke einen Farbcode, bevor die Versuche ausgehen. Starte mit `/mastermind start`, mit `size:super` wird der Code schwerer. Tippe dann Farben an oder schreib `/mastermind guess R Y W G`. Ein Versuch zählt 2 Punkte je Farbe am richtigen Ort und 1 Punkt je Farbe am falschen Ort. Du bekommst so viel, wie er den bisher besten übertrifft.
help-wordmind = Finde ein Wort in sechs Versuchen. Jeder Buchstabe ist richtig, gehört woandershin oder fehlt im Wort. `/wordmind start`, mit `length`, `language` oder `hard:true`. Rate dann mit der Schaltfläche oder mit `/guess`. Punkte gibt es wie bei Mastermind.
help-points = Für den Siegzug gibt es { $bonus } extra. Ein Tipp halbiert in diesem Spiel die Punkte aller, und Tempo zählt nie. Herausforderungen haben eine eigene Rangliste. Ein gelöstes Tagesrätsel bringt { $daily } für jedes übrige Leben oder für jeden übrigen Versuch und den Siegzug.
help-more = Mehr
help-commands =
    `/daily` das heutige Rätsel, für dich allein
    `/challenge` den anderen ein Wort oder einen Code zum Raten geben
    `/race` dasselbe Geheimnis für alle, gegen die Uhr
    `/play` und `/type` ein Spielmodul: ein ARM-Spiel von jemand anderem
    `/cartridge` Spielmodule auflisten oder ein eigenes hochladen
    `/asm` ARM-Assembler schreiben und ausführen
    `/lab` ein ARM-Kurs, der deinen Code prüft; `/assignment` was abzugeben ist
    `/debug` den ARM-Code eines Spiels schrittweise ausführen, auch rückwärts
    `/giveup` für die Person, die gestartet hat, und Moderatoren, nach { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } ohne Zug für alle
    `/leaderboard` und `/stats` Ranglisten und Statistiken
    `/wordlist`, `/settings` und `/moderate` für alle, die diesen Server verwalten
    `/forget` deinen Namen und deine Punkte hier löschen

refusal-no-server-list = Hier gibt es keine Wortliste. Wer den Server verwaltet, kann mit `/wordlist upload` eine hochladen.
refusal-no-theme = So ein Thema oder so eine Liste gibt es hier nicht. Wähle einen der Vorschläge.
refusal-theme-language = Dieses Thema oder diese Liste ist in einer anderen Sprache. Lass `theme` oder `language` weg.
refusal-evil-list-too-long = Diese Liste hat zu viele Wörter für Fieses Galgenmännchen, das bei jedem Versuch alle liest. Wähle eine seltenere `length` oder eine kürzere Liste, oder lass `evil` weg.
refusal-no-cartridges = Es sind keine Spielmodule installiert. Der Betreiber des Bots kann mit `ARMCADE_CARTRIDGES` welche hinzufügen.
refusal-no-cartridge-to-play = Dieses Spielmodul gibt es nicht. Wähle einen der Vorschläge von `/play`.
refusal-no-cartridge = Dieses Spielmodul gibt es nicht. Wähle einen der Vorschläge.
refusal-not-running = Hier läuft gerade kein { $game }-Spiel.
refusal-none-running = Hier läuft gerade kein Spiel. Starte eines mit `/hangman` oder schau in `/help`.
refusal-no-such-game = Dieses Spiel gibt es nicht. `/help` zeigt alle Spiele.
refusal-just-won = { $who } hat diese { $game }-Runde gerade gewonnen, deshalb wurde dein Zug nicht ausgeführt.
refusal-just-given-up = { $who } hat diese { $game }-Runde gerade aufgegeben, deshalb wurde dein Zug nicht ausgeführt.
refusal-just-ended = Diese { $game }-Runde ist gerade zu Ende gegangen, deshalb wurde dein Zug nicht ausgeführt.
refusal-move-gone = Dieser Zug wartet nicht mehr: Er wurde schon gesendet oder ist abgelaufen. Du kannst ihn neu eingeben.
refusal-already-running = Hier läuft schon eine Runde { $game }. Spiel sie zu Ende oder nutze `/giveup` und stell dann deine Herausforderung.
refusal-typed-hint = Das ist kein Rateversuch. Wenn du Hilfe möchtest, wähle „Tipp“ auf dem Spielbrett.
refusal-typed-give-up = Das ist kein Rateversuch. Mit `/giveup` beendest du das Spiel.
refusal-own-challenge = Diese Herausforderung ist von dir, also sind Versuche und Tipps den anderen vorbehalten.
refusal-offensive-secret = Der Wortfilter hält „{ $word }“ für anstößig. Wähle eine andere Lösung.
refusal-challenge-alone = Für eine Herausforderung braucht es noch jemanden, der rät. Stell sie auf einem Server.
refusal-race-alone = Ein Rennen braucht Gegner. Starte es auf einem Server oder in einer Gruppe.
refusal-race-over = Dieses Rennen ist vorbei. `/race` startet ein neues.
refusal-race-full = Ein Rennen kann { $most } Teilnehmer haben. Starte ein weiteres in einem anderen Kanal.
refusal-raced = Du hattest deinen Versuch in diesem Rennen. Mach beim nächsten mit.
refusal-race-sealed = Das bleibt versiegelt, bis die Zeit des Rennens um ist. Versuche es { $opensAt } wieder.
refusal-hint-in-race = In einem Rennen gibt es keine Tipps. Rate selbst.
refusal-no-review = Analysieren lässt sich nur ein beendetes, noch gespeichertes Spiel. Beende bei einem Tagesrätsel zuerst dein eigenes.
refusal-solo = Das ist ein Solospiel: Spielen darf nur, wer es gestartet hat. Du kannst privat dein eigenes spielen.
refusal-repeated = { $guess } wurde schon geraten. Versuch etwas anderes.
refusal-banned = Du bist auf diesem Server für Spiele gesperrt. Wer den Server verwaltet, kann das aufheben.
refusal-stats-hidden = Die Statistik dieser Person ist auf diesem Server ausgeblendet. Wer den Server verwaltet, kann das aufheben.
refusal-share-of-hangman = Du hast { $share } Leben verbraucht, und das ist dein Anteil an diesem Spiel.
refusal-share-of-mastermind =
    Du hast { $share ->
        [one] { $share } Versuch
       *[other] { $share } Versuche
    } verbraucht, und das ist dein Anteil an diesem Spiel.
refusal-share-of-wordmind = { refusal-share-of-mastermind }
refusal-last-of-hangman = Das letzte Leben gehört der Person, die das Spiel gestartet hat.
refusal-last-of-mastermind = Der letzte Versuch gehört der Person, die das Spiel gestartet hat.
refusal-last-of-wordmind = { refusal-last-of-mastermind }
refusal-go-on = Du darfst { $againAt } weiterspielen, außer die Person, die gestartet hat, macht vorher einen Zug.
refusal-second-hint = Der letzte Zug war schon ein Tipp. Nach einem Rateversuch kannst du wieder einen nehmen.
refusal-second-hint-until = Der letzte Zug war schon ein Tipp. Den nächsten gibt es nach einem Rateversuch oder { $againAt }, falls die Person, die gestartet hat, so lange wegbleibt.
refusal-nothing-picked = Du hast noch nichts gewählt. Tippe auf deine Farben und dann auf „Raten“.
refusal-all-picked = Du hast alle Farben gewählt. Tippe auf „Raten“ oder „Zurück“.
refusal-too-many-pickers =
    Es { $most ->
        [one] wählt schon { $most } Person
       *[other] wählen schon { $most } Personen
    }, mehr passen nicht aufs Spielbrett. Nutze „Eingeben“ für deinen Versuch.
refusal-not-your-game = Im Moment kann dieses Spiel nur beenden, wer es gestartet hat oder hier moderiert. Alle anderen können es { $idleAt }, falls bis dahin niemand spielt.
refusal-not-your-challenge = Im Moment kann diese Herausforderung nur beenden, wer sie gestellt hat oder hier moderiert. Alle anderen können es { $idleAt }, falls bis dahin niemand spielt.
refusal-daily-closed = Dieses Tagesrätsel ist geschlossen. Das heutige findest du mit `/daily`.
refusal-daily-withdrawn = Das heutige Rätsel hattest du schon. Ein neues gibt es { $nextAt }.
refusal-daily-lost = Das heutige Rätsel ist verloren gegangen. Ein neues gibt es { $nextAt }.
refusal-daily-unfinished = Für dich ist kein beendetes Rätsel vom { $day } gespeichert.
refusal-nothing-to-share = Dieses Spiel ist nicht mehr gespeichert und lässt sich daher nicht teilen.
refusal-just-shared = Du hast gerade erst etwas geteilt. Das geht { $againAt } wieder.
refusal-too-many-games = Du hast so viele Spiele gestartet, wie an einem Tag erlaubt sind. Spiel bei anderen mit oder versuch es { $againAt } wieder.
refusal-no-proof = Für dieses Spiel gibt es keinen Nachweis. Nachweise werden nach Spielende 30 Tage aufbewahrt.
refusal-no-earlier-daily = Hier ist kein früheres Rätsel gespeichert. Nachweise werden 30 Tage aufbewahrt.
refusal-proof-sealed = Der Nachweis würde das Tagesrätsel verraten. Er wird { $opensAt } freigegeben, hier und in der Rangliste des betreffenden Tages.
refusal-ranked-by-day = Nur Tagesrätsel werden tageweise gewertet. Wähle eines bei `game`.
refusal-too-many-bans =
    Ein Server kann höchstens { $most ->
        [one] { $most } Person
       *[other] { $most } Personen
    } sperren, und das ist hier erreicht. Hebe zuerst eine Sperre auf.
refusal-season-over = Diese Saison wurde schon beendet. Den Endstand zeigt `/leaderboard period:last season`.
refusal-no-last-season = Das ist die erste Saison. Wer den Server verwaltet, kann sie mit `/moderate new-season` beenden.
refusal-not-in-server = Das geht nur auf Servern. Nutze es auf einem, den du verwaltest.
refusal-needs-bot = Dafür muss der Bot selbst auf diesem Server sein. Die Serververwaltung kann ihn einladen.
refusal-not-manager = Dafür ist die Berechtigung „Server verwalten“ nötig. Frag jemanden, der sie hat.
refusal-not-marker = Das dürfen nur Verwalter und Tutoren dieses Servers. Ein Verwalter legt die Rolle der Tutoren in `/settings` fest.
refusal-everyone-assists = Dann könnten alle die Arbeit der anderen lesen und bewerten. Wähle eine Rolle, die nur deine Tutoren haben.
refusal-own-mark = Tutoren können weder die eigene Arbeit bewerten noch die eigene Frist verlängern. Frag jemand anderen.
refusal-overtaken = ⚠️ Jemand anderes oder neue Kriterien haben diese Seite geändert, also wurde nichts gespeichert. So steht es jetzt.
refusal-hand-in-gone = Diese Abgabe gehört nicht mehr zum Übungsblatt. `/assignment review` zeigt die übrigen.
refusal-nothing-handed-in = Diese Person hat zu diesem Übungsblatt nichts abgegeben. Mit `/assignment mark` kannst du ihr trotzdem Punkte geben.
refusal-bad-points = Gib eine Zahl von 0 bis { $most } an, so viel ist diese Aufgabe wert.
refusal-empty-mark = Gib `points:`, `comment:` oder beides an. Zu den berechneten Punkten führt die Schaltfläche in `/assignment review` zurück.
refusal-bad-worth = Schreibe die Punkte einer Aufgabe nach einem Doppelpunkt, etwa `gcd:7.5`. Erlaubt sind 0 bis { $most }.
refusal-closes-early = Es würde vor der Frist schließen. Gib ein späteres `closes:` an, oder `closes:never`.
refusal-no-extension = Das liegt nicht nach der Frist des Kurses und gäbe also nicht mehr Zeit.
refusal-too-many-extensions = Ein Übungsblatt kann { $most } Verlängerungen haben. Verschiebe seine Frist mit `/assignment edit`.
refusal-published = Diese Bewertung ist schon veröffentlicht.
refusal-not-yours-to-share = Das ist die Arbeit einer anderen Person und lässt sich nicht teilen.
refusal-open-unranked = Diese Aufgabe bewertet ein Mensch, also hat sie keine Rangliste.
refusal-cannot-post = Der Bot kann in { $channel } nicht posten, daher wurde nichts geändert. Gib ihm dort diese Berechtigungen oder wähle einen anderen Kanal: { $missing }
refusal-no-zone = Diese Zeitzone gibt es nicht, deshalb wurde nichts geändert. Gib den englischen Namen einer Großstadt in deiner Nähe ein und wähle einen Vorschlag wie `Europe/Paris`.
refusal-zone-abbreviation = Eine Abkürzung kann zu mehreren Zeitzonen passen, deshalb wurde nichts geändert. Gib deine mit ihrer Stadt an, etwa { $zones }.
refusal-no-language = Diese Sprache gibt es nicht, deshalb wurde nichts geändert. Gib ihr Kürzel aus zwei Buchstaben an, etwa `sv` oder `pl`, oder wähle einen Vorschlag.
refusal-list-too-long = Diese Datei ist größer als 1 MB. Lade eine kürzere Liste hoch.
refusal-bad-list-name = Der Name einer Liste darf höchstens { $most } Zeichen haben: Buchstaben, Ziffern, Leerzeichen und Bindestriche.
refusal-list-name-taken = `{ $name }` ist schon ein Thema des Bots. Gib deiner Liste einen anderen Namen.
refusal-too-many-lists =
    Ein Server kann höchstens { $most ->
        [one] { $most } benannte Liste
       *[other] { $most } benannte Listen
    } haben. Ersetze eine oder entferne zuerst eine mit `/wordlist remove`: { $names }
refusal-upload-gone = Dieser Upload ist nicht mehr offen. Er wurde gespeichert, abgebrochen, durch einen neueren ersetzt oder ist abgelaufen. `/wordlist show` zeigt, was gespeichert ist.
refusal-turn-stopped = Das Spiel wurde aufgegeben, während dein Zug lief, deshalb wurde er nicht ausgeführt.
refusal-start-stopped = Das Spielmodul wurde vor seiner ersten Anzeige gestoppt.
refusal-uploads-off = Das Hochladen von Spielmodulen ist ausgeschaltet. Der Betreiber des Bots kann es mit `ARMCADE_UPLOADS=on` erlauben.
refusal-not-uploader = Zum Hochladen ist die Berechtigung „Server verwalten“ nötig oder die Rolle, die die Serververwaltung mit `/settings uploaders` festlegt.
refusal-bad-cartridge-name = Der Name eines Spielmoduls darf höchstens 32 Zeichen haben: Buchstaben, Ziffern, Leerzeichen, Punkte und Bindestriche. Gib ihm mit `name` einen Namen.
refusal-no-upload = Auf diesem Server wurde kein Spielmodul mit diesem Namen hochgeladen. `/cartridge list` zeigt, welche es gibt.
refusal-too-many-cartridges = Dieser Server hat die Höchstzahl hochgeladener Spielmodule erreicht: { $most }. Ersetze eines oder entferne es zuerst mit `/cartridge remove`.
refusal-over-quota = Damit käme dieser Server über seine { $most } MiB Speicher, also hat sich nichts geändert. Wer ihn verwaltet, schafft mit `/cartridge remove`, `/wordlist remove`, `/assignment remove` oder `/giveup` Platz und sieht die Belegung in `/cartridge list`.
refusal-cartridge-too-big = Diese Datei ist größer als 8 MiB. Lade nur das Programm und die Dateien hoch, die es liest.
refusal-not-your-cartridge = `{ $name }` gehört einer anderen Person. Nur sie oder wer den Server verwaltet, darf das Spielmodul ändern. Um dein eigenes hochzuladen, gib ihm mit `name` einen anderen Namen.
refusal-cartridge-name-taken = Der Betreiber des Bots hat schon ein Spielmodul namens `{ $name }`. Gib deinem mit `name` einen anderen Namen.
refusal-cartridge-unusable = Das lässt sich nicht als Spielmodul spielen:
refusal-not-debuggable = Ein Debugger würde Code und Dateien dieses Spielmoduls zeigen, und das wurde nicht erlaubt. Wer es erstellt hat, kann es mit `debug:true` hochladen oder `"debug": true` ins Manifest schreiben.
refusal-nothing-to-debug = Dieses Spiel ist nicht mehr gespeichert. `/debug` öffnet eine neue Kopie.
refusal-run-gone = Diese Debugger-Sitzung ist vorbei: Sie gilt einen Tag ab dem letzten Tippen, und nur deine letzten { $most } bleiben. `/debug` öffnet eine neue.
refusal-share-gone = Diese geteilte Sitzung ist vorbei: Sie gilt eine Woche, außer die Daten der Person wurden gelöscht.
refusal-too-many-shares = Du hast so viele geteilte Sitzungen, wie eine Person hier behalten darf. Jede gilt eine Woche und macht dann Platz.
refusal-debugging-closed = Dieses Spielmodul wurde entfernt oder für den Debugger gesperrt, daher ist diese Sitzung vorbei.
refusal-another-author = `{ $name }` wurde von { $who } hochgeladen. Ersetzen? Dann gehört es dir, und die Person kann es nicht mehr ändern.
refusal-sources-or-executable = Die Zip-Datei enthält Assembler-Quelltext und auch schon Gebautes, das älter sein kann: **{ $executables }**. Was soll gespielt werden?
refusal-replacing-gone = Dieser Upload wartet nicht mehr. Lade die Datei noch einmal hoch.
refusal-lab-off = Das Assemblieren ist ausgeschaltet. Der Betreiber des Bots kann es mit `ARMCADE_LAB=on` erlauben.
refusal-no-jail = Hochgeladene Programme können nicht laufen, weil der Rechner des Bots keine Sandbox dafür hat. Nichts geht verloren. `armcade doctor` sagt dem Betreiber, was zu tun ist.
refusal-lab-unavailable = `ARMCADE_LAB` ist an, aber dem Rechner des Bots fehlt der Assembler oder eine Sandbox dafür. `armcade doctor` sagt dem Betreiber, was zu installieren ist.
refusal-no-exercise = Es gibt keine Aufgabe { $name }. `/lab` listet sie auf.
refusal-which-exercise = Gib mit `exercise:` an, für welche Aufgabe die Datei ist.
refusal-which-file = Hänge mit `file:` an, was du abgibst.
refusal-file-lost = Die Datei dieser Abgabe ist im Speicher beschädigt. Sie muss noch einmal geschickt werden.
refusal-submission-gone = Diese Einsendung ist nicht mehr gespeichert. Je Aufgabe bleiben deine letzten { $most }: Öffne sie mit `/lab`.
refusal-too-much-submitted = Das wurde nicht angenommen, weil deine Einsendungen hier schon deine { $most } MiB füllen. Bitte einen Verwalter, mit `/assignment remove` Platz zu schaffen.
refusal-no-room-to-submit = Das wurde nicht angenommen, weil der Speicher dieses Servers voll ist. Sag es einem Verwalter: `/assignment list` zeigt ihm, wie er Platz schafft. Sende es dann erneut.
refusal-exercise-changed = Die Aufgabe hat sich seit diesem Urteil geändert. Sende erneut ein.
refusal-exercise-unusable = Diese Aufgabe ist nicht verwendbar. Das Format erklärt docs/exercises.md von Armcade.
refusal-exercise-too-big = Diese Datei ist größer als 8 MiB. Packe nur den Ordner der Aufgabe.
refusal-bad-exercise-name = Der Name einer Aufgabe hat bis zu 32 Buchstaben von a bis z, Ziffern und Unterstriche. Gib mit `name:` einen an.
refusal-exercise-name-taken = `{ $name }` ist eine Aufgabe des Kurses. Gib deiner mit `name:` einen anderen Namen.
refusal-too-many-exercises = Ein Server kann { $most } eigene Aufgaben haben. Schaffe Platz mit `/exercise remove`.
refusal-not-own-exercise = Dieser Server hat keine Aufgabe dieses Namens hochgeladen. Die des Kurses lassen sich nicht entfernen.
refusal-exercise-assigned = Diese Aufgabe gehört zum Übungsblatt **{ $name }**. Nutze zuerst `/assignment edit`.
refusal-no-assignment = Es gibt kein Übungsblatt dieses Namens. `/assignment list` zeigt sie.
refusal-not-assigned = Diese Aufgabe gehört nicht zu diesem Übungsblatt. `/assignment list` zeigt, welche es hat.
refusal-assignment-name-taken = Es gibt schon ein Übungsblatt **{ $name }**. Wähle einen anderen Namen, oder ändere es mit `/assignment edit`.
refusal-assignment-unchanged = Das würde nichts ändern. Gib ein anderes `due:` an, oder die ganze neue Liste unter `exercises:`.
refusal-question-gone = Diese Frage ist schon beantwortet oder abgelaufen. `/assignment list` zeigt, was festgelegt ist.
refusal-too-many-assignments = Ein Server kann { $most } Übungsblätter haben. Schaffe Platz mit `/assignment remove`.
refusal-bad-assignment = Ein Übungsblatt braucht einen Namen mit bis zu { $length } Zeichen und 1 bis { $most } Aufgaben.
refusal-bad-due = Das ist kein Datum mit Uhrzeit. Schreibe Jahr, Monat und Tag, dann Stunde und Minute, etwa 2027-02-15 23:59.
refusal-build-it = Dieser Upload enthält kein Programm. Du kannst auf einem Raspberry Pi eines bauen, mit `gcc -o game game.s`, und das hochladen.
refusal-not-built = Dieser Quelltext wurde nicht gebaut.
refusal-no-source = Diese Nachricht enthält weder einen Codeblock noch eine Datei zum Ausführen.
refusal-source-gone = Dieser Lauf ist nicht mehr gespeichert: Nur deine letzten { $most } bleiben, für 30 Tage. `/asm` startet einen neuen.
refusal-too-many-runs = Du kannst { $most } Quelltexte pro Minute ausführen. Versuche es { $againAt } wieder.
refusal-too-long-to-edit = Dieser Quelltext hat über { $most } Zeichen und passt in kein Formular. Bearbeite die Datei und sende sie erneut.
refusal-not-waiting = Das Programm wartet hier auf keine Eingabe. Tippe auf Weiter, bis es so weit ist.
refusal-too-much-typed = Diese Sitzung kann keine weiteren Eingaben aufnehmen. Geh zurück und gib weniger ein, oder öffne mit `/debug` eine neue.
refusal-action-cancelled = Das wurde abgebrochen, weil du vorher neu angefangen hast.
refusal-debugging-sealed = Ein Debugger würde das Tagesrätsel verraten. Dieses lässt sich { $opensAt } öffnen.
refusal-not-on-discord = Diese Datei liegt nicht auf Discord. Hänge sie direkt an den Befehl an.
refusal-not-handed-over = Discord hat die Datei nicht geliefert, deshalb wurde nichts geändert. Lade sie noch einmal hoch.
refusal-no-channel = Spiele brauchen einen Kanal. Versuch es auf einem Server oder in einer DM.
refusal-unknown = Das kennt diese Version von Armcade nicht. `/help` zeigt, was sie kann.
refusal-unknown-control = Dieses Bedienelement kennt diese Version von Armcade nicht. Nutze den Befehl, von dem es stammt, noch einmal, etwa `/leaderboard`. `/help` zeigt alle.
refusal-player-too-fast =
    Zu schnell: Hier { $most ->
        [one] wartet schon { $most } Zug
       *[other] warten schon { $most } Züge
    } von dir, deshalb wurde dieser nicht ausgeführt. Versuch es gleich noch einmal.
refusal-channel-too-fast =
    In diesem Kanal { $most ->
        [one] wartet schon { $most } Zug
       *[other] warten schon { $most } Züge
    }, deshalb wurde dieser nicht ausgeführt. Versuch es gleich noch einmal.

failure-too-long = Das hat zu lange gedauert. Bitte versuch es noch einmal.
failure-plain = Discord hat nicht die ganze Nachricht angenommen, dies ist ihr Text. `/help` nennt die Befehle zum Spielen.
failure-automod = Der AutoMod dieses Servers hat den Text an dieser Stelle blockiert, deshalb fehlt er. Die Bedienelemente funktionieren weiter.
failure-store-unsure = Die Datenbank des Bots hat nicht mehr geantwortet, bevor dein Zug bestätigt war. Schau gleich aufs Spielbrett und versuch es noch einmal, falls der Zug dort fehlt.
failure-store = Der Bot kann seine Datenbank gerade nicht nutzen, deshalb wurde dein Zug nicht ausgeführt. Es ist nichts verloren: Versuch es gleich noch einmal.
failure-submission = Der Bot kann seine Datenbank gerade nicht nutzen, deshalb wurde das nicht angenommen. Sende es gleich noch einmal.
failure-submission-unsure = Die Datenbank des Bots antwortet nicht mehr, also ist das vielleicht nicht gespeichert. Sende es unverändert erneut: War es gespeichert, zählt es einmal, ab dem ersten Mal.
failure-engine = Dein Zug wurde nicht ausgeführt. { $cause }
failure-worker = Der Prozess, der Spielmodule ausführt und Dateien liest, ist ausgefallen, also hat sich nichts geändert. Versuch es noch einmal. Ein Spiel ist wie zuvor, und `/giveup` beendet es.
failure-newer = Das wurde von einer neueren Version von Armcade gespeichert und bleibt unverändert. Bitte den Betreiber des Bots um ein Update.
failure-damaged = Der gespeicherte Eintrag dazu ist beschädigt und bleibt unverändert.
failure-mend-game = `/giveup` legt ihn beiseite, dann kann ein neues Spiel beginnen.
failure-mend-words = `/wordlist upload` oder `/wordlist remove` ersetzt ihn.
failure-mend-cartridge = `/cartridge upload` oder `/cartridge remove` ersetzt ihn.
failure-mend-exercise = Ein Verwalter kann die Aufgabe erneut hochladen.
failure-mend-settings = Wer den Server verwaltet, kann ihn mit `/settings` reparieren. Alles Lesbare bleibt erhalten.
failure-mend-other = Wenn du ein Spiel zu Ende spielst, wird ein neuer Eintrag angelegt.
failure-other = Im Bot ist etwas schiefgegangen, deshalb wurde dein Zug nicht ausgeführt. Die Ursache steht in seinem Log.
