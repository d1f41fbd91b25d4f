### Model-written translation of en.ftl, which has the notes for translators.

command-hangman = Lance un Pendu dans ce salon, ou affiche la partie en cours
command-hangman-length = Lettres du mot ; 0 pour toute longueur. Sinon, les mots standard en ont cinq ou plus
command-hangman-theme = Quels mots : un thème, ou une des listes de ce serveur
command-hangman-evil = Le mot esquive tes essais
command-hangman-language = La langue des mots. Par défaut, celle de ce serveur
command-solo = Personne d'autre que toi ne peut jouer
command-private = Une partie à toi, que personne d'autre ne voit
command-guess = Proposer dans le Pendu ou le Wordmind auquel tu joues ici
command-guess-text = Une lettre ou le mot
command-mastermind = Déchiffre un code de couleurs
command-mastermind-start = Lance un Mastermind dans ce salon, ou affiche la partie en cours
command-mastermind-size = Super a plus de couleurs, plus de pions et plus d'essais
command-mastermind-guess = Propose un code. Lance une partie s'il n'y en a pas en cours
command-mastermind-code = Les lettres des couleurs, par exemple R Y W G
command-wordmind = Trouve un mot en six essais
command-wordmind-start = Lancer Wordmind dans ce salon, ou montrer la partie en cours
command-wordmind-hard = Chaque essai doit reprendre toutes les lettres trouvées
command-wordmind-length = Lettres du mot. Par défaut, 5
command-wordmind-guess = Proposer un mot. Lance une partie s'il n'y en a pas
command-wordmind-word = Ton essai
command-game = Quel jeu
command-daily = Joue à l'énigme du jour en privé. Tout le monde ici a la même
command-challenge = Choisis un mot ou un code secret à faire deviner aux autres dans ce salon
command-race = Faire la course sur un même secret, chacun sur un plateau privé
command-race-minutes = Sa durée. Par défaut, 5
command-play = Lance une cartouche de jeu dans ce salon, ou affiche celle en cours
command-play-game = Quelle cartouche
command-type = Envoie une ligne à la cartouche de ce salon
command-type-text = Le texte à saisir
command-cartridge = Les cartouches de ce serveur : des jeux ARM auxquels tout le monde peut jouer ici
command-cartridge-upload = Ajoute ou remplace une cartouche
command-cartridge-file = Un exécutable Linux pour ARM, un fichier .s ou un zip avec leurs fichiers. 8 Mio au plus
command-cartridge-name = Le nom à lui donner. Par défaut, celui du fichier
command-cartridge-debug = Tout le monde pourra utiliser /debug dessus, et donc lire son code et ses fichiers
command-debug = Exécuter pas à pas une copie privée d'un jeu, en avant et en arrière
command-cartridge-list = Affiche les cartouches auxquelles on peut jouer ici
command-cartridge-remove = Supprime une cartouche que tu as envoyée, ou n'importe laquelle si tu es responsable du serveur
command-asm = Assemble et exécute de l'assembleur ARM, en privé
command-asm-file = Un fichier .s. Sinon, tu saisis le code source
command-asm-arch = arm 32 bits ou aarch64 64 bits. Par défaut, celle qui s'assemble
command-lab = Un cours d'assembleur ARM qui évalue ton code
command-lab-exercise = Quel exercice
command-lab-file = Ta solution, en .s ou en zip. Si c'est pour un devoir, les gestionnaires peuvent la lire
command-lab-assignment = Rend le fichier pour chaque exercice de ce devoir
command-assignment = Des exercices à rendre avant une date
command-assignment-create = Donner un devoir, ou repousser sa date
command-assignment-edit = Changer les dates, la pénalité ou les exercices d'un devoir, en gardant les rendus
command-assignment-name = Le nom du devoir
command-assignment-exercises = Les exercices et leurs points, comme gcd:10, hangman:30. Par défaut, 10
command-assignment-due = Par exemple 2027-02-15 23:59, dans le fuseau du serveur
command-assignment-closes = Plus rien n'est accepté après cette date. Écris never pour la retirer
command-assignment-late-penalty = Le pourcentage perdu par jour entamé. Par défaut, 0
command-assignment-list = Les devoirs et ce que tu as rendu
command-assignment-extend = Donner à un élève sa propre date
command-assignment-student = Quel élève
command-assignment-review = Voir la classe, puis jouer et noter chaque rendu
command-assignment-mark = Donner des points à la place de ceux calculés, ou un commentaire
command-assignment-points = Les points définitifs de l'exercice, sans autre pénalité
command-assignment-comment = L'élève le lit une fois les notes publiées
command-assignment-publish = Montrer à chaque élève ses notes et ses commentaires
command-assignment-results = Un tableau des résultats et un zip des sources
command-assignment-exercise = Seulement cet exercice
command-assignment-format = details a une ligne par exercice, et totals une par élève
command-assignment-remove = Supprimer un devoir et recevoir ses derniers résultats
command-exercise = Les exercices propres à ce serveur
command-exercise-upload = Ajouter ou remplacer un exercice
command-exercise-file = Un zip de son dossier, ou l'énoncé seul en fichier .md
command-exercise-name = Par défaut, le nom du dossier
command-exercise-remove = Supprimer un exercice, avec ses envois et ses classements
command-giveup = Mets fin à une partie ici, à ton énigme du jour ou à ta partie privée, et révèle la solution
command-giveup-game = Quelle partie, s'il y en a plusieurs en cours
command-leaderboard = Le classement de ce salon
command-leaderboard-game = Un jeu, les défis ou une énigme du jour
command-leaderboard-period = « Depuis le début » part du début de la saison, et les semaines du lundi
command-leaderboard-scope = Ce salon, ou tous les salons réunis
command-leaderboard-page = Dix joueurs par page
command-leaderboard-cartridge = Les meilleurs scores d'une cartouche
command-leaderboard-exercise = Les solutions les plus rapides et les plus courtes d'un exercice
command-stats = Les statistiques d'une personne sur ce serveur
command-stats-player = De qui ; les tiennes par défaut
command-wordlist = Les mots de ce serveur pour le Pendu
command-wordlist-upload = Ajoute ou remplace une liste de mots
command-wordlist-file = Texte UTF-8 ou CSV de 1 Mo au plus : mots ou expressions, avec ou sans définitions
command-wordlist-name = Le nom de la liste. Sans nom, c'est la liste par défaut de ce serveur
command-wordlist-language = La langue des mots, par exemple sv ou pl. Par défaut, celle de ce serveur
command-wordlist-show = Affiche ce qui a été accepté et ignoré
command-wordlist-remove = Supprime une liste de mots
command-settings = Affiche ou modifie la façon de jouer ici
command-settings-language = La langue des messages publics et des mots standard
command-settings-timezone = Le fuseau horaire qui fixe le début des jours, des semaines et des mois
command-settings-crowd-limit = Empêche les autres de faire perdre une partie tant que la personne qui l'a lancée joue
command-settings-word-filter = Masque les mots faux qui ne sont dans aucune liste et refuse les secrets offensants
command-settings-uploaders = Un rôle qui peut envoyer des cartouches, en plus des responsables
command-settings-assistants = Un rôle qui peut relire, noter, prolonger et obtenir les résultats, comme les gestionnaires
command-settings-daily-channel = Publie chaque jour dans ce salon les résultats d'hier et les nouvelles énigmes
command-settings-daily-hour = L'heure du message quotidien, de 0 à 23, dans le fuseau horaire du serveur
command-moderate = Exclus des joueurs des parties, ou lance une nouvelle saison
command-moderate-ban = Exclus quelqu'un des parties de ce serveur et masque ses résultats
command-moderate-unban = Laisse quelqu'un rejouer et rétablis ses résultats
command-moderate-player = Qui
command-moderate-new-season = Publie le classement final et remets les classements à zéro
command-forget = Efface ton nom et tes scores sur ce serveur ou dans ce MP
command-help = Les règles, les commandes et comment gagner des points

button-play-again = Rejouer
button-new-game = Nouvelle partie
button-play = Partie de { $game }
button-play-in-private = Jouer en privé
button-play-in-channel = Le jouer dans le salon
button-proof = Preuve
button-review = Analyse
button-join = Participer
button-race-again = Nouvelle course
button-yesterdays-proof = Preuve d'hier
button-earlier-proof = Preuve précédente
button-share = Partager le résultat
button-undo = Retirer
button-guess = Valider
button-type = Saisir
button-end-input = Fin de saisie
button-enter = Entrée
button-hint = Indice
button-give-up = Abandon
button-keep-playing = Continuer
button-try-again = Réessayer
button-finish-daily = La terminer
button-todays-daily = Énigme du jour
button-todays-ranking = Classement du jour
button-previous = Précédent
button-next = Suivant
button-day-before = Jour d'avant
button-day-after = Jour d'après
button-erase = Effacer
button-erase-tries = Effacer les essais libres
button-cancel = Annuler
button-set-anyway = Fixer quand même
button-new-season = Lancer une nouvelle saison
button-swap = Terminer et changer
button-managers-only = Réserver aux responsables
button-no-assistants = Seuls les gestionnaires notent
button-no-post = Arrêter le message quotidien
button-keep-clocks = Garder leurs heures
button-leave-clocks = Accepter les nouvelles heures
button-dismiss = Masquer le rapport
button-save-list = Enregistrer la liste
button-drop-first = Ôter la première ligne
button-drop-last = Ôter la dernière ligne
button-keep-rows = Remettre les lignes
button-drop-numbers = Ôter les numéros
button-keep-numbers = Garder les numéros
button-skip-clueless = Ignorer les lignes sans indice
button-keep-clueless = Garder les lignes sans indice
button-debug = Déboguer
button-back = Reculer
button-step = Pas
button-over = Passer
button-continue = Continuer
button-edit = Modifier
button-submit = Envoyer
button-open = Ouvrir { $name }
button-start-in = Commencer en { $architecture }
button-latest-verdict = Dernier verdict
button-look-again = Vérifier à nouveau
button-play-it = Jouer
button-ranking = Classement
button-start-marking = Commencer à noter
button-files = Fichiers
button-comment = Commentaire
button-points = Fixer les points
button-full-marks = Tout est bon
button-no-marks = Rien n'est bon
button-keep-mark = Garder la note
button-next-part = Partie suivante
button-publish-anyway = Publier quand même
button-my-points = Mes points
button-by-instructions = Par instructions
button-by-bytes = Par octets
button-show-others = Partager
button-open-copy = Ouvrir ma copie
button-replace = La remplacer
button-build-sources = Assembler les sources
button-use-executable = Utiliser l'exécutable

menu-hangman = { $letters } · Mot · Indice · Abandon
menu-hangman-race = { $letters } · Mot · Abandon
menu-guess-word = Proposer le mot
menu-hint-cost = Une lettre, contre une vie et la moitié des points
menu-already-guessed = Déjà proposée
menu-words-from-column = Mots : colonne { $column }
menu-words-from-columns = Mots : colonnes { $columns }
menu-words-from-lines = Mots : chaque ligne entière
menu-words-from-cells = Mots : chaque cellule
menu-clues-from-column = Définitions : colonne { $column }
menu-no-clues = Définitions : aucune
menu-split-at = Colonnes : séparées par « { $mark } »
menu-split-at-tabs = Colonnes : séparées par des tabulations
menu-debugger = Points d'arrêt · Mémoire · Plus
menu-breakpoint = Poser un point d'arrêt
menu-clear-breakpoint = Retirer le point d'arrêt { $place }
menu-run-back = Revenir au dernier point d'arrêt
menu-memory = Voir la mémoire
menu-last-write = Revenir à la dernière écriture
menu-show-stack = Afficher la pile
menu-hide-stack = Masquer la pile
menu-show-floats = Afficher les registres flottants
menu-hide-floats = Masquer les registres flottants
menu-output = Recevoir toute la sortie dans un fichier
menu-format-bytes = Mémoire en octets
menu-format-words = Mémoire en mots
menu-format-doublewords = Mémoire en mots de 64 bits
menu-format-signed = Mémoire en nombres signés
menu-format-text = Mémoire en texte
menu-into-libc = Entrer aussi dans la libc
menu-over-libc = Passer de nouveau la libc
menu-restart = Revenir au début
menu-send-key = Envoyer une touche
menu-open-exercise = Ouvrir un exercice
menu-open-verdict = Ouvrir un verdict
menu-open-student = Ouvrir un élève
menu-other-work = Autres rendus, ou la classe
menu-whole-class = Toute la classe
menu-rubric = Accorder ou retirer un critère
menu-open-file = Ouvrir un fichier
menu-own-points = Comment tes points sont calculés
theme-standard = Mots standard
theme-server = Mots de ce serveur
theme-animals = Animaux
theme-computing = Informatique
theme-countries = Pays
theme-films = Films
theme-food = Nourriture
theme-home = Maison
theme-music = Musique
theme-nature = Nature
theme-science = Sciences
theme-sports = Sports

modal-word = Devine le mot
modal-word-label = Un mot faux coûte une vie
modal-guess-label = Un mot de { $length } lettres
modal-code = Devine le code
modal-code-label = { $pegs } parmi { $colors }
modal-line = Saisis une ligne
modal-line-label = Ton texte
modal-set-word = Choisis un mot
modal-set-word-label = Mot ou expression. Les autres ne voient rien
modal-set-short-word = De 4 à 7 lettres. Toi seul le vois
modal-set-code = Choisis un code. Il restera secret
modal-set-code-label = Les lettres des couleurs
modal-breakpoint = Poser un point d'arrêt
modal-place-label = Numéro de ligne, symbole ou adresse hexa
modal-memory = Voir la mémoire
modal-memory-label = Symbole, registre, adresse ; vide : masquer
modal-last-write = Revenir à la dernière écriture
modal-last-write-label = Un registre, symbole ou adresse comme [r1]
modal-source = Exécuter de l'assembleur ARM
modal-source-label = Quelques instructions ou tout un programme
modal-solution-label = Ta solution
modal-points = Points définitifs, de 0 à { $most }
modal-points-empty = Laisse vide pour les points calculés

picture-won = Gagné !
picture-lost = Perdu
picture-code = Code
picture-correct = Bien placé
picture-misplaced = Mal placé

hangman-won =
    Bravo ! Tu as trouvé mon mot en { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    } et il te restait { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    } !
hangman-lost = Tu as épelé HANGMAN.
hangman-secret = Mon mot était { $word }.
hangman-too-long = C'est trop long.
hangman-no-guess = Propose une lettre de A à Z, ou le mot entier.
hangman-no-guess-in-alphabet = Propose une des lettres { $letters }, ou le mot entier.
hangman-repeat = Tu as déjà proposé { $guess }. Essaie autre chose.
hangman-wrong-length =
    Mon mot a { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }. Propose une lettre, ou un mot de cette longueur.
hangman-wrong-digits = Ce ne sont pas les chiffres de mon mot. Saisis-les tels qu'ils sont affichés, ou omets-les.
hangman-no-such-length = Je n'ai aucun mot de cette longueur. Choisis parmi { $lengths } ou 0 pour n'importe quelle longueur.
hangman-last-life = Un indice coûte une vie, et c'est ta dernière. Tente ta chance.
hangman-last-letter = Il ne reste qu'une lettre, et c'est à toi de la trouver.
hangman-bad-word = Le mot doit avoir au moins 2 lettres et au plus 60 caractères. En plus des lettres de l'alphabet, il peut contenir des espaces, des chiffres et de la ponctuation.
mastermind-feedback =
    { $correct ->
        [one] { $correct } bonne couleur bien placée
       *[other] { $correct } bonnes couleurs bien placées
    }
    { $misplaced ->
        [one] { $misplaced } bonne couleur mal placée
       *[other] { $misplaced } bonnes couleurs mal placées
    }
mastermind-won =
    Tu as déchiffré le code en { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    } !
mastermind-lost = Il ne reste plus d'essais.
mastermind-secret = Le code était { $code }.
mastermind-hint =
    Indice : il reste { $count ->
        [one] { $count } code possible
       *[other] { $count } codes possibles
    }. Essaie { $code }.
mastermind-too-long = C'est trop long.
mastermind-wrong-count =
    Ça fait { $count ->
        [one] { $count } couleur
       *[other] { $count } couleurs
    }.
mastermind-no-color = Il y a là quelque chose qui n'est pas une couleur.
mastermind-no-code =
    Un code se compose de { $pegs ->
        [one] { $pegs } couleur
       *[other] { $pegs } couleurs
    } parmi { $colors } (ou de 1 à { $last }).
mastermind-repeat = Tu as déjà proposé { $code }. Essaie un autre code.
wordmind-won = Tu as trouvé le mot en { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    } !
wordmind-secret = Le mot était { $word }.
wordmind-hint = Indice : { $count ->
        [one] { $count } mot convient encore
       *[other] { $count } mots conviennent encore
    }. Essaie { $word }.
wordmind-wrong-length = Un essai est un mot de { $count } lettres.
wordmind-no-word = Ce mot n'est pas dans ma liste.
wordmind-repeat = Tu as déjà proposé { $word }. Essaie un autre mot.
wordmind-must-keep = Mode difficile : la lettre { $place } doit être { $letter }.
wordmind-must-use = Mode difficile : l'essai doit contenir { $letter }{ $count ->
        [one] {""}
       *[other] {" "}au moins { $count } fois
    }.
wordmind-bad-word = Le mot doit avoir de 4 à 7 lettres, et rien d'autre.

game-hangman = Pendu
game-mastermind = Mastermind
game-wordmind = Wordmind
game-cartridge = cartouche
board-evil-hangman = Pendu diabolique
board-super-mastermind = Super Mastermind
board-a-player = Anonyme
board-and-more = et { $count } de plus
board-practice = Entraînement sans points : très peu de mots ont cette longueur
board-own-code = Ton propre code · en privé, sans points
board-daily = Énigme du jour · { $day }
board-solo = Partie solo
board-private = Partie privée
board-race = Course · privée, sans points
board-challenge = Défi lancé par { $who }
board-challenge-by-nobody = Défi lancé par quelqu'un
board-points = Points
board-challenge-points = Points de défi
board-halved = { $points }, divisés par deux (indice)
board-players = Ont joué
board-ordinal =
    { $rank ->
        [one] { $rank }re
       *[other] { $rank }e
    }
board-rank-new = { $rank } place du salon
board-rank-so-far = { $rank } place pour l'instant
board-rank-same = toujours à la { $rank } place
board-rank-up = monte de la { $was } à la { $rank } place
board-rank-down = descend de la { $was } à la { $rank } place
board-streak = série de { $count }
board-streak-over = fin de la série de { $count }
board-stopped = Le programme a été arrêté
board-gave-up = { $who } a abandonné
board-moved = Ce plateau est maintenant [plus bas]({ $link }).
board-daily-moved = Cette énigme a un plateau plus récent.
board-private-moved = Cette partie a un plateau plus récent.
board-length =
    { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
board-clue = Définition : { $clue }
board-letters-guessed = Lettres jouées : { $letters }
board-no-letters-guessed = Lettres jouées : aucune
board-wrong-words = Mots faux : { $words }
board-lives-lost = Vies perdues : { $lives }
board-no-lives-lost = Vies perdues : aucune
board-found-letter = { $who } a trouvé { $letter }
board-found-word = { $who } a trouvé le mot
board-missed = { $who } a raté avec { $guess }
board-took-letter-hint = { $who } a pris un indice : { $letter }
board-took-earlier-hint = Indice pris plus tôt par { $who }
board-took-hint = Indice pris par { $who }.
board-break-the-code =
    Déchiffre mon code de { $pegs ->
        [one] { $pegs } couleur, qui peut
       *[other] { $pegs } couleurs, qui peuvent
    } se répéter :
board-hint-halves = Un indice divise les points par deux.
board-guessers = Essai { $guessers }
board-guesser = { $number } par { $who }
board-picking = { $who } choisit : { $pegs }
board-codes-left = Codes possibles après chaque essai : { $counts }
board-guesses-left =
    { $count ->
        [one] { $count } essai restant
       *[other] { $count } essais restants
    }
board-keys = ● bien placé ○ mal placé
board-hard = difficile
board-find-the-word = Trouve mon mot de { $length } lettres.
board-hard-rule = Un essai doit garder chaque ✅ à sa place et reprendre chaque 🔸.
board-in-word = Dans le mot : { $letters }
board-untried = Pas essayées : { $letters }
board-marks = ✅ placée 🔸 ailleurs ⬛ absente
board-game-over = Partie terminée
board-program-ended = Le programme est terminé.
board-score = Score
board-scored = { $who } a marqué { $score }
board-latest-line = Dernière ligne saisie par { $who }
board-latest-key = Dernière touche pressée par { $who }
board-latest-end = Saisie terminée par { $who }
board-takes-keys = Les touches sont envoyées sans Entrée

alt-blank = case vide
alt-lives-left =
    Il reste { $count ->
        [one] { $count } vie
       *[other] { $count } vies
    }.
alt-guess = { $code } : { $correct } à la bonne place, { $misplaced } à la mauvaise place.
alt-no-guesses = Aucun essai pour l'instant.
alt-absent = absente

count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
count-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
count-guesses = { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
count-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }

play-just-begun = Une nouvelle partie vient de commencer. [Voir son plateau]({ $link }).
play-private = Personne d'autre ne voit ceci. Les essais que tu saisis dans ce salon arrivent ici, jusqu'à ce que tu utilises le plateau du salon.
play-private-running = Tu as déjà une partie privée en cours ici. Termine-la, ou mets-y fin avec `/giveup`.
play-running = Une partie est déjà en cours ici.
play-join-in = Rejoins-la, ou mets-y fin avec `/giveup`.
play-own-one = Joue la tienne avec `private:true`.
play-list-gone = Cette liste a été supprimée, donc cette partie utilise les mots standard.
play-over = Cette partie est terminée.
play-over-move = Cette partie est terminée, ton coup n'a donc pas été joué.
play-own-over = Ta partie privée ou ton énigme du jour est terminée, ton coup n'a donc pas été joué : { $text }
play-start-one = Lances-en une avec `{ $command }`.
play-give-up = Abandonner cette partie ? Elle prendra fin pour tout le monde ici.
play-give-up-daily = Abandonner cette partie ? Tu n'auras pas de seconde chance pour cette énigme.
play-give-up-private = Abandonner cette partie ?
play-which-to-end = Quelle partie veux-tu abandonner ?
play-daily-once = L'énigme du jour ne donne pas de seconde chance.
play-set-aside = La partie endommagée a été mise de côté. Une nouvelle peut commencer.
play-cancelled = Annulé.
play-given-up = Tu as abandonné la partie.
race-title = Course : { $game }
race-open = Tout le monde a le même secret, sur un plateau que lui seul voit. Elle finit { $endsAt }.
race-ends = La course finit { $endsAt }.
race-rules = Le moins d'essais l'emporte, puis le plus tôt. Ni indices ni points.
race-nobody = Personne ne participe.
race-over = La course est finie.
race-secret = Le secret était **{ $secret }**.
race-running = Cette course est encore en cours.
race-in-the-way = Tu as une partie privée de ce jeu ici. L'abandonner et rejoindre la course ?
review-left = Secrets possibles : { $before } → { $after }
review-found = Secrets possibles : { $before } → trouvé
review-scores = Adresse **{ $skill }** · Chance **{ $luck }**
review-hint = L'indice aurait joué { $hint }
review-average = En moyenne
review-legend = L'adresse vaut 100 si un essai laisse en moyenne aussi peu de secrets que l'indice. La chance est la part des secrets qui en auraient laissé plus.

daily-title = { $game } du jour
daily-played = Tu as déjà joué à l'énigme du jour. La prochaine arrive { $nextAt }.
daily-unfinished = Tu n'as pas terminé l'énigme du { $day }. Elle ferme { $closesAt }.
daily-solved =
    { $who } a trouvé en { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }.
daily-unsolved = { $who } n'a pas trouvé.
daily-standing =
    Série : { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    } · Rang { $rank } sur { $players } pour l'instant
post-title = Énigmes du jour · { $day }
post-solvers = { $game } d'hier : qui a trouvé
post-nobody = Personne n'a résolu d'énigme hier.
post-streak =
    Série du serveur : { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
post-no-streak = Résous-en une aujourd'hui pour lancer la série du serveur.

ranking-title = Classement · { $category }
ranking-overall = Général
ranking-challenges = Défis
ranking-best-score = meilleur score { $score }
ranking-today = Aujourd'hui
ranking-yesterday = Hier
ranking-all-time = Depuis le début
ranking-season = Saison { $season }
ranking-last-season = Saison { $season }, classement final
ranking-week = Cette semaine
ranking-month = Ce mois-ci
ranking-server = Tout le serveur
ranking-channel = Ce salon
ranking-page = Page { $page } sur { $pages }
ranking-left-out =
    { $count ->
        [one] { $count } enregistrement ignoré, car endommagé ou d'une version plus récente
       *[other] { $count } enregistrements ignorés, car endommagés ou d'une version plus récente
    }
ranking-own = Rang · { $who }
ranking-high-scores = Meilleurs scores des cartouches
ranking-no-overall = Il n'y a pas de points au classement général ici. Les énigmes du jour, les défis et les cartouches sont classés à part.
ranking-nobody = Personne n'a encore de points ici.
ranking-nobody-then = Personne n'avait de points ici.
ranking-elsewhere = Personne n'a de points dans ce salon, mais le serveur a un classement.
ranking-channel-games-only = Seules les parties des salons comptent ici : les énigmes du jour et les défis ont leurs propres classements.
stats-title = Statistiques
stats-solved =
    { $games }, { $solved ->
        [one] { $solved } réussie
       *[other] { $solved } réussies
    }
stats-streak = Série { $streak }, record { $best }
stats-chart = Essais pour trouver :
stats-legend = Une victoire, c'est un coup gagnant. Une série compte les parties réussies d'affilée, ou les jours pour une énigme du jour.
stats-cartridges = Cartouches
stats-none = Aucune partie terminée ici pour l'instant.
stats-cartridges-count = Une partie sur cartouche ne compte que si elle donne un score.

proof-of-daily = Voici l'énigme du { $day }.
proof-of-unfinished = Tu ne l'as pas terminée : cette partie est donc abandonnée d'emblée, ce qui révèle la solution.
proof-committed = Le premier plateau s'est engagé sur `{ $commitment }`, une empreinte du programme et de cette graine : `{ $seed }`
proof-took =
    La partie a pris { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } et { $instructions ->
        [one] { $instructions } instruction ARM
       *[other] { $instructions } instructions ARM
    }. Pour la rejouer et la vérifier, enregistre le fichier et exécute :
proof-file = La graine, les coups, la transcription et le programme de la partie

list-word-headings = mot, mots, terme, termes, réponse, réponses, expression, expressions, vocabulaire
list-clue-headings = indice, indices, définition, définitions, sens, signification, significations, explication, explications, description, descriptions, question, questions, traduction, traductions
list-accepted =
    { $count ->
        [one] { $count } mot accepté
       *[other] { $count } mots acceptés
    }
list-header = La ligne { $line } est un en-tête et ne sera pas jouée : { $text }
list-language = Langue : { $language }
list-is-default = `/hangman` utilise cette liste si aucun thème n'est indiqué.
list-is-named = `/hangman theme:{ $name }` utilise cette liste.
list-names = Listes nommées ici : { $names }
list-none = Ce serveur n'a pas de liste de mots. Ajoutes-en une avec `/wordlist upload`.
list-no-default = Ce serveur n'a pas de liste par défaut.
list-no-such = Ce serveur n'a pas de liste de ce nom.
list-removed = La liste est supprimée. Les parties en cours la gardent jusqu'à leur fin.
list-accepted-file = Les mots acceptés
list-skipped-file = Les entrées ignorées, chacune précédée de son numéro de ligne
list-skipped =
    { $count ->
        [one] { $count } entrée ignorée
       *[other] { $count } entrées ignorées
    }, { $reason }
list-example = « { $text } » (ligne { $line })
skipped-duplicate = en double
skipped-character = avec un caractère impossible à jouer
skipped-script = hors de l'alphabet de la liste, qui doit être latin, cyrillique ou grec
skipped-rare = avec une lettre rare, dans un alphabet qui en compte plus de 42
skipped-short = moins de 2 lettres
skipped-long = plus de 60 caractères
skipped-comment = en commentaire
skipped-header = en-tête répété
skipped-section = sans indice
skipped-title = titre ou pied de page
skipped-column = dans une colonne inutilisée
skipped-phrase = plus d'un mot
skipped-accent = avec un caractère qui n'est pas une lettre de A à Z
skipped-twenty = plus de 20 lettres
list-where = Où sont les mots ?
list-begins = Ce fichier peut se lire de plusieurs façons, rien n'est donc encore enregistré. Ses lignes :
list-would-deal = Avec les réglages ci-dessous, ses mots ({ $count }) seraient :
list-left-out = Laissé de côté
list-numbers-dropped = Le numéro devant chaque entrée, comme dans « { $text } »
list-cancelled = Rien n'a été enregistré.
list-not-utf8 = Le fichier n'est pas du texte UTF-8. Enregistre-le en UTF-8 (« CSV UTF-8 » dans Excel), puis réessaie.
list-other-json = Le fichier est du JSON, mais pas une liste de mots comme `["apple", "banana"]`.
list-no-words = Le fichier ne contient aucun mot jouable. Mets un mot ou une expression par ligne.
list-scrap =
    La majeure partie du fichier serait ignorée, et il ne resterait que { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }. Corrige ou supprime les lignes en cause, puis réessaie.
list-unchanged = Rien n'a changé.

cartridge-added = La cartouche **{ $title }** est prête. Tout le monde ici peut y jouer avec `/play { $name }`.
cartridge-replaced = La cartouche **{ $title }** est remplacée, et `/play { $name }` lance la nouvelle version. Les parties en cours se terminent sur l'ancienne.
cartridge-prebuilt = C'est l'exécutable du zip, **{ $executable }**, qui est lancé. Les sources qui l'accompagnent n'ont pas été assemblées.
cartridge-removed = La cartouche est supprimée. Les parties en cours la gardent jusqu'à leur fin.
cartridge-none = Il n'y a pas encore de cartouche ici.
cartridge-by = envoyée par { $who }
cartridge-by-operator = fournie par la personne qui héberge le bot
cartridge-room = Cartouches envoyées : { $used } sur { $most }
cartridge-storage = Les envois, les listes et les cartouches en cours occupent { $used } Mio sur { $most }
cartridge-other-running = **{ $running }** est en cours dans ce salon, qui n'a de place que pour une cartouche. Mettre fin à la partie pour tout le monde et jouer à **{ $wanted }** ?
cartridge-older-running = Une ancienne version de **{ $running }** est en cours dans ce salon. Mettre fin à la partie pour tout le monde et jouer à la nouvelle version ?
cartridge-private-running = Ta partie privée de **{ $running }** est en cours dans ce salon. Y mettre fin et lancer **{ $wanted }** ?
cartridge-played = { $who } y a joué.

## The debugger. Back, Step, Continue and Type are its buttons.

debugger-title = Débogueur · { $game }
debugger-registers = Registres, en hexa (* modifié)
debugger-decimal = En décimal
debugger-memory = Mémoire à { $watched } ({ $address })
debugger-unmapped = Il n'y a pas de mémoire ici.
debugger-calls = Appelé depuis
debugger-terminal = Terminal
debugger-waiting = Le programme attend une saisie. Appuie sur Saisir.
debugger-reads = Ici, le programme lit « { $text } ». Fais un pas, ou saisis autre chose.
debugger-reads-end = Ici, le programme lit la fin de la saisie. Avance d'un pas, ou saisis autre chose.
debugger-exits = Le programme se termine ici, avec le code { $status }.
debugger-go-back = Reculer montre ce qui y a mené.
debugger-at-breakpoint = Sur un point d'arrêt.
debugger-at-start = On ne peut pas reculer plus loin.
debugger-no-breakpoint-before = Aucun point d'arrêt n'a été franchi avant. Poses-en un, puis reviens en arrière.
debugger-unknown-place = Ce programme n'a pas ce symbole, ce registre ou cette ligne. Une adresse s'écrit ainsi : `0x10074`.
debugger-not-code = Il n'y a pas d'instruction à cet endroit, donc pas de point d'arrêt possible.
debugger-too-many-breakpoints = Il peut y avoir { $most } points d'arrêt au plus. Retires-en un d'abord.
debugger-too-slow = Le programme a épuisé le temps d'un tour sans s'arrêter. Avance pas à pas pour voir ce qu'il répète.
debugger-position-lost = Armcade a été mis à jour, donc le programme est revenu au début. Les entrées et les points d'arrêt sont conservés.
debugger-now = Maintenant
debugger-stack = Pile
debugger-floats = Registres flottants non nuls
debugger-no-floats = Tous sont nuls.
debugger-stops = Le programme s'arrête ici.
debugger-source-end = La fin de { $file }
debugger-breakpoint-set = Un point d'arrêt est placé à { $place }. Continuer va jusque-là.
debugger-last-write = Cette instruction l'a écrit en dernier. Avance d'un pas pour le voir.
debugger-library-write = La bibliothèque C, où mène cette instruction, l'a écrit en dernier. Avance d'un pas pour le voir.
debugger-never-written = Rien ne l'a écrit depuis le début.
debugger-shared = { $who } a arrêté **{ $game }** dans le débogueur. Ouvre ta propre copie, à la même instruction.
debugger-tip-hangman = Pour le voir juger un essai, pose un point d'arrêt sur `take_guess`, puis Continuer.
debugger-tip-mastermind = Pour le voir noter un essai, pose un point d'arrêt sur `find_correct`, puis Continuer.
debugger-tip-wordmind = Pour le voir marquer un essai, mets un point d'arrêt sur `mark_guess` et continue.

source-file = Le code source
source-output = Toute la sortie
source-output-cut = Voici la fin de la sortie. Le fichier `output.txt` la donne depuis le début.
source-details = Tout ce qui ne tenait pas dans le message
source-shared = { $who } a exécuté ceci :
source-exited = Code de sortie { $status }
source-ran = Il s'est exécuté jusqu'au bout.
source-stopped = Il s'est arrêté sur un branchement vers lui-même.
source-after-end = Il a continué après la fin de la saisie. À la fin, scanf et getchar renvoient -1, et read et fgets 0.
source-registers = Registres écrits par ton code, et les drapeaux
source-line = ligne { $line }
source-error = Erreur
source-note = Remarque
source-hint-immediate = Cette valeur immédiate ne tient pas dans l'instruction. Charge-la d'abord dans un registre, comme dans `ldr r1, =0x12345` ou `ldr x1, =0x12345`.
source-hint-global = L'éditeur de liens ne voit pas cette étiquette. Ajoute une ligne avec `.global` et son nom, comme `.global main`.
source-hint-undefined = Aucune étiquette ne porte ce nom. Vérifie l'orthographe, les majuscules, et si elle est dans un autre fichier.
source-hint-no-main = Il n'y a pas de `main`. Un programme qui appelle la bibliothèque C commence à une étiquette `main:`, en minuscules, et a une ligne `.global main`.
source-hint-local-label = Un nombre suivi de f demande une étiquette de ce nombre plus bas, et suivi de b, une plus haut. Ajoute l'étiquette, ou change la lettre.
source-hint-unaligned = Les données au-dessus de cette étiquette la laissent à une adresse non alignée, et son code ne peut pas s'exécuter. Mets `.balign 4` avant l'étiquette, ou déplace les données dans `.data`.
source-hint-no-libc = Rien dans ton fichier ne porte ce nom, et cet exercice est lié sans la bibliothèque C.
source-hint-operands = Cette instruction n'accepte pas ces opérandes. Vérifie leur nombre, leur ordre, leur taille, et les décalages ou crochets.
source-hint-twice = Deux fichiers définissent cette étiquette. Tous les sources sont liés en un seul programme, donc envoie chaque programme à part.
source-hint-label-twice = Une ligne précédente a la même étiquette. Chacune doit être différente, même dans une autre fonction.
source-hint-far-label = Cette instruction n'atteint qu'une étiquette définie dans la même section. Sinon, charge d'abord son adresse, comme dans `ldr r1, =name`.
source-hint-64-bit-register = Les registres comme x0 et w0 sont ceux d'AArch64. Ceci a été assemblé pour ARM 32 bits, dont les registres vont de r0 à r15.
source-hint-32-bit-register = Les registres comme r0, ainsi que push, pop et bx, sont ceux d'ARM 32 bits. Ceci a été assemblé pour AArch64, dont les registres vont de x0 à x30 et de w0 à w30.
source-hint-only-32-bit = En AArch64, seul un branchement peut porter une condition dans son nom. Saute par-dessus l'instruction, ou utilise `csel`.
source-hint-only-64-bit = C'est ainsi qu'on l'écrit en AArch64, et ceci a été assemblé en ARM 32 bits. Là, `bx lr` revient, et `cmp` avec une condition comme `beq` ou `moveq` décide.
source-hint-narrow-address = Une adresse a 64 bits : utilise des registres x entre les crochets.
source-hint-comment = En assembleur GNU, un commentaire commence par `//`, ou aussi par `@` sur ARM 32 bits. Un point-virgule commence une autre instruction.
source-hint-semicolon = ici, `;` n'ouvre pas de commentaire, donc la suite est assemblée aussi. Un commentaire commence par `//`.
source-hint-file = Un code source ne peut inclure que les fichiers qui l'accompagnent : dans son zip ou, en terminal, dans son dossier et en dessous.
source-hint-instruction = Cette instruction n'existe pas : vérifie l'orthographe. Une étiquette se termine par deux-points.
source-hint-directive = Cette directive n'existe pas : vérifie son orthographe.
source-hint-address = Un nombre prend `#` devant lui. Pour l'adresse d'une étiquette, écris `ldr r0, =name`.
source-dialect-keil = On dirait le dialecte de Keil (armasm), or Armcade attend de l'assembleur GNU. Écris `.text` pour AREA, `.global` pour EXPORT, `.word` pour DCD, deux-points après chaque étiquette et `@` avant un commentaire.
source-dialect-armsim = On dirait un programme pour ARMSim, dont Linux n'a pas les codes swi. Linux attend le numéro de l'appel dans r7, puis svc 0, et un commentaire commence par `@`.
source-dialect-apple = On dirait de l'assembleur pour Mac, or Armcade exécute Linux. Écris `ldr x0, =name` à la place de `@PAGE` et `@PAGEOFF`, sans tiret bas devant main ou printf.
source-dialect-x86 = On dirait de l'assembleur x86, or Armcade exécute de l'ARM.
source-dialect-c = On dirait du C, or Armcade ne construit que de l'assembleur. Un programme C compilé pour ARM peut devenir une cartouche.
source-too-long = Un fichier source fait au plus { $most } Kio.
source-too-many = Un zip contient au plus { $most } fichiers sources.
source-several = Plusieurs fichiers ont { $name }, et un programme ne peut en prendre qu'un :
source-bad-zip = Le zip ne peut pas être décompressé :
source-fault-no-function = Il n'y a pas d'étiquette { $name }. L'exercice demande une fonction de ce nom, comme dans son fichier de départ.
source-fault-supplied = L'exercice fournit { $name }. Retire le tien, pour que celui qui est fourni soit appelé.
source-fault-not-text = Ce n'est pas un fichier texte en UTF-8. Enregistre le code en UTF-8. Un exécutable ou un zip passe par `/cartridge upload`.
source-fault-rich-text = C'est un document en texte enrichi (RTF). Enregistre le code en texte brut UTF-8. Dans TextEdit : Format, puis Convertir au format Texte.
source-fault-over-limit = La construction a dépassé une limite de temps, de mémoire ou de taille. Cherche un `.rept` ou un `.space` énorme. Un grand tableau vide va dans `.bss`.
source-fault-no-code = Il n'y a aucune instruction à exécuter. Le code se place après une ligne `.text`.
source-fault-no-source = Il ne contient pas d'assembleur. Le nom d'un fichier source finit par `.s`, `.S` ou `.asm`.
source-fault-no-entry = Une cartouche a besoin d'une étiquette `_start` ou main pour commencer. `/asm` exécute quelques instructions sans elles.
source-fault-bad-name = Un fichier du zip a un nom trop long, ou celui d'un dossier. Renomme-le.
source-no-tools = Les outils nécessaires ne sont pas installés. Ils sont dans les paquets Debian { $packages }.
source-unloadable = Il a été construit, mais ne peut pas être exécuté :
source-warning = Attention : { $place } : { $cause }
source-warning-sp-access = sp n'est pas aligné sur 16 octets ici, et une vraie carte donne une erreur de bus. Déplace sp par multiples de 16.
source-warning-misaligned = l'adresse { $detail } n'est pas alignée sur 4 octets, et une vraie carte donne une erreur de bus. Mets `.balign 4` avant les données.
source-warning-sp-call = sp n'est pas aligné sur { $detail } octets à cet appel, et la fonction peut planter, ou printf mal afficher un double. Empile un nombre pair de registres.
source-warning-sp-below = ceci utilise la mémoire sous sp, qu'un gestionnaire de signal peut écraser à tout moment sur une vraie carte. Abaisse sp d'abord, et remonte-le en dernier.
source-warning-upper-bits = { $detail } a 32 bits, mais les 64 sont utilisés. L'appelant peut laisser n'importe quoi dans la moitié haute. Utilise le registre w, ou étends-le avec `uxtw` ou `sxtw`.
source-warning-clobbered = cette fonction revient avec { $detail } modifié, et un appelant comme du code C peut compter sur l'ancienne valeur. Sauvegarde et restaure ces registres.
source-warning-sp-changed = cette fonction revient avec sp décalé de { $detail } octets. Ses empilements et dépilements ne se correspondent pas.
source-warning-lost-lr = cet appel écrase lr (x30), et la fonction qui le fait ne peut plus revenir. Sauvegarde lr avant l'appel et restaure-le après.
source-warning-wrong-set = ceci s'exécute dans le mauvais jeu d'instructions, ARM au lieu de Thumb ou l'inverse. Mets `.thumb_func` avant l'étiquette d'une fonction Thumb.
source-warning-runs-off = le programme continue après cette instruction, dans des octets qui ne sont pas ton code. Reviens, quitte ou saute ici.
source-warning-not-exit = cet appel système n'est pas exit, et aucun code ne le suit. Pour exit, il faut avant lui `mov r7, #1` sur ARM, et `mov x8, #93` sur AArch64.
source-warning-start-returns = rien n'a appelé `_start`, qui ne peut donc pas revenir. Termine par l'appel exit : `mov r7, #1` sur ARM ou `mov x8, #93` sur AArch64, puis `svc 0`.
crash-fault-past-code = Erreur de segmentation : le programme a dépassé la fin de son code, jusqu'à { $at }.
crash-fault-stack-jump = Erreur de segmentation : saut vers { $at }, dans la pile.
crash-fault-data-jump = Erreur de segmentation : saut vers { $at }, qui contient des données.
crash-fault-unmapped-jump = Erreur de segmentation : saut vers l'adresse sans mémoire { $at }.
crash-fault-read-only = Erreur de segmentation : écriture à l'adresse en lecture seule { $at }.
crash-fault-unmapped-read = Erreur de segmentation : lecture à l'adresse sans mémoire { $at }.
crash-fault-unmapped-write = Erreur de segmentation : écriture à l'adresse sans mémoire { $at }.
crash-fault-overflow-read = Débordement de pile : lecture à { $at }, au-delà de sa limite de { $limit } Mio.
crash-fault-overflow-write = Débordement de pile : écriture à { $at }, au-delà de sa limite de { $limit } Mio.
crash-fault-illegal = Instruction illégale : le processeur a rencontré quelque chose qu'il ne peut pas exécuter.
crash-fault-breakpoint = Point d'arrêt : le programme a exécuté une instruction bkpt.
crash-fault-misaligned = Erreur de bus : une adresse n'était pas alignée.
crash-fault-abort = Abandon : le programme a appelé abort, violé une assertion ou abîmé son tas ou sa pile.
crash-fault-division = Exception arithmétique : le programme a divisé par zéro.
crash-fault-signal = Le programme s'est envoyé le signal { $number }.
crash-fault-simulator-call = Appel système inconnu : swi 0x{ $number } est pour un simulateur comme ARMSim. Linux prend le numéro de l'appel dans r7, puis svc 0.
crash-fault-instructions = Le programme n'avait pas fini à sa limite de { $limit } instructions par tour sans demander de saisie.
crash-fault-case-instructions = Le programme n'avait pas fini à sa limite de { $limit } instructions.
crash-fault-seconds = Le programme n'avait pas fini à sa limite de { $limit } secondes de processeur par tour sans demander de saisie.
crash-fault-output = Le programme a dépassé sa limite de { $limit } octets de sortie par tour.
crash-fault-memory = Le programme a dépassé sa limite de { $limit } octets de mémoire.
crash-fault-mappings = Le programme a dépassé sa limite de { $limit } zones de mémoire.
crash-fault-too-large-to-save = La mémoire et les fichiers du programme dépassent, compressés, { $limit } octets, le maximum qu'il peut garder entre deux coups.
crash-cause-endless-loop = Il est dans une boucle sans fin : aucun saut n'en sort.
crash-cause-recursion = Une récursion est allée trop loin. Atteint-elle jamais son cas de base ?
crash-cause-lost-lr = { $name } fait un appel en { $call } sans sauvegarder lr, et ne peut donc pas revenir. Sauvegarde lr avant son premier appel, et restaure-le après le dernier.
crash-cause-privileged = Les registres système et les modes du processeur sont au noyau, alors si cette ligne en utilise un, retire-la. Sinon, ce processeur n'a pas cette instruction.
crash-cause-data = Ces octets sont des données au milieu du code. Les données vont dans .data.
crash-guess-exit = Termine-le par exit : { $call }.
crash-guess-stack = lr a-t-il été sauvegardé avant un bl, et les push et les pop se répondent-ils ? Ici, le code dans la pile ne s'exécute jamais.
crash-guess-data = Le code va dans .text, alors mets .text avant cette étiquette.
crash-guess-jump = Les push et les pop se répondent-ils ?
crash-guess-arguments = C'était dans la bibliothèque C, alors vérifie les adresses données à l'appel.
crash-guess-loop = Soit la sortie d'une boucle n'est jamais prise, soit le travail en demande plus.
crash-advice-read-only = Les variables vont dans .data ou .bss.
crash-advice-null = Une valeur sert-elle de pointeur ?
crash-advice-device = Ceci est Linux, sans les périphériques d'une carte en mémoire.
crash-advice-engine = Les instructions récentes demandent le moteur natif (libunicorn2).
crash-remedy = Dans le dossier de l'opérateur, un cartridge.json peut relever limits.{ $limit }.
crash-was-here = Il était ici :
crash-last-own = Ta dernière instruction était { $place }
crash-callers = Probablement appelé depuis { $calls }
crash-more-calls = { $count } autres appels
crash-registers = Registres

verdict-passed = Réussi
verdict-handed = Rendu
verdict-wrong = Mauvaise réponse
verdict-crashed = Plantage
verdict-slow = Trop lent
verdict-convention = Convention d'appel non respectée
verdict-forbidden = Interdit
verdict-unassembled = Échec de l'assemblage
lab-title = Le cours d'ARM
lab-progress = Réussis : { $passed } sur { $count }.
lab-next = Suivant : **{ $title }**
lab-all-passed = Tout est fait. Essaie maintenant de battre le par, ou l'autre architecture.
lab-owed = reste à rendre : voir `/assignment list`.
lab-managers-read = Les gestionnaires et assistants de ce serveur peuvent lire ce que tu rends.
lab-examples = Exemples
lab-rubric = Une personne note : { $items }
lab-afterwards = ensuite, { $name }
lab-how-to-submit = Tape ta solution sous Envoyer, ou envoie un fichier avec `/lab exercise:{ $name } file:`
lab-part-input = entrée
lab-part-output = affiche
lab-part-printed = tes fonctions affichent
lab-part-dialog = une façon de faire
lab-part-result = renvoie
lab-part-status = se termine avec
lab-part-calls = appelle
lab-nothing = (rien)
lab-given = Le plus petit cas en échec trouvé :
lab-earlier = Elle n'échoue qu'au deuxième appel. Une variable garde-t-elle sa valeur de l'appel précédent ? Cet appel était :
lab-expected = Attendu :
lab-came = Le tien :
lab-dialog = Le juge a joué avec ton programme :
lab-checker-says = Ce qui ne va pas :
lab-checker-failed = Ta solution est enregistrée et compte depuis son arrivée. Le vérificateur de l'exercice a échoué, et ce n'est pas ta faute. Préviens ton enseignant : elle sera jugée une fois cela réparé.
lab-too-alike = Chaque exécution était juste, mais elles se ressemblaient trop : au moins { $count } doivent différer. Le secret est-il tiré à chaque fois ? Prends l'horloge pour graine, ou getrandom.
lab-forbidden = Cet exercice n'autorise pas { $name }.
lab-in-function = Dans un appel de { $name } :
lab-in-group = Dans le groupe **{ $name }** :
lab-secret-group = Il échoue dans le groupe **{ $name }**, dont les cas sont secrets.
lab-score = Points : { $score } sur { $of }
lab-points = { $score } sur { $of }
lab-unused = Conservé, mais pas utilisé : { $names }
lab-builds = Il se construit.
lab-does-not-build = ⚠️ Il ne se construit pas, donc on ne peut pas y jouer.
lab-example = Exemple { $number } :
lab-example-crashed = ⚠️ Il a planté ou n'a pas fini sur l'exemple { $number }.
lab-still-waiting = Il attendait encore une entrée.
lab-other-starter = Pour écrire de l'AArch64, pars de son propre modèle : appuie sur le bouton AArch64.
lab-choose-file = Choisis le fichier à juger
lab-differs-at = La sortie diffère à partir de la ligne { $line }.
lab-differs-in-words = Attendu : { $expected }. Chez toi : { $came }.
lab-differs-unseen = La différence peut être difficile à voir. Au caractère { $column }, attendu : { $expected }. Le tien : { $came }.
lab-differs-at-index = { $name } diffère à partir de l'indice { $index }.
lab-differs-at-call = Les appels diffèrent à partir du numéro { $call }.
lab-too-slow = Il n'avait pas fini après les instructions permises pour ce cas ({ $limit }). Une boucle est-elle sans fin ?
lab-too-slow-in-all = Chaque cas s'est terminé, mais ensemble ils ont pris plus d'instructions que permis ({ $limit }).
lab-breach-registers = Non sauvegardé : { $names }. L'appelant a encore besoin de son contenu. Sauve un registre sur la pile avant de t'en servir, et restaure-le avant de revenir.
lab-breach-sp = Il est revenu avec { $names } modifié. Retire de la pile tout ce que tu y mets.
lab-breach-stack = Il a écrit au-dessus de { $names }, dans la pile de l'appelant. Fais d'abord de la place en abaissant { $names }.
lab-breach-no-return = { $names } n'est pas revenue à son appelant. Une fonction doit revenir, et non terminer le programme.
lab-breach-no-return-instruction = { $names } a continué après sa dernière instruction. Termine-la par `bx lr`, ou en AArch64 par `ret`. Si c'est fait, est-ce sous une ligne .data ou .bss ? Celles-ci vont tout à la fin.
lab-breach-no-exit = Le programme a continué après sa dernière instruction, sans revenir ni se terminer. Sa fin est-elle sous une ligne .data ou .bss ? Celles-ci vont tout à la fin.
lab-breach-constant = Il a modifié { $names }, qui doit rester tel quel.
lab-breach-outside = Il a écrit avant le début de { $names }.
lab-breach-past-end = Il a dépassé la fin de { $names }.
lab-breach-cut-pointer = Il n'a gardé que les 32 bits bas du pointeur { $names }. Sur une vraie carte, cette adresse dépasse 4 Gio, d'où une erreur de segmentation. Garde les pointeurs dans des registres x, pas w.
lab-mistake = La réponse est juste, mais vois { $place } : { $cause }
lab-figure-instructions = Instructions exécutées : { $count } (par { $par })
lab-figure-bytes = Octets : { $count } (par { $par })
lab-unranked-libc = Non classée : elle appelle la libc, dont les instructions ne sont pas comptées, et la solution de référence ne le fait pas.
lab-unranked-uneven = Non classée : par rapport au par, elle est bien plus lente sur les cas aléatoires que sur les cas fixes, qui sont comptés.
lab-waiting = Ta solution est enregistrée et compte dès son arrivée. Elle n'a pas encore de verdict, et le bot va réessayer. Inutile de la renvoyer.
lab-judging = Ta solution est enregistrée et compte dès son arrivée. Son verdict apparaîtra ici. Inutile de la renvoyer.
lab-waiting-for-tools = Ta solution est enregistrée et compte dès son arrivée. Elle sera jugée dès que le bot aura les outils nécessaires.
lab-repeated = Tu as déjà envoyé ceci { $sentAt }. Cela compte une seule fois, à partir de ce moment.
lab-not-text = Ce n'est ni un zip ni un fichier texte en UTF-8. Enregistre le source en UTF-8, et renvoie-le.
lab-too-large = Un rendu peut faire { $most } Mio au plus. Enlève les exécutables et les grandes images, et renvoie-le.
lab-outside-server = Le travail fait hors d'un serveur ne compte pour aucun devoir. Pour le rendre, envoie-le sur le serveur de ton cours.
lab-judged-again = Un exercice ou le juge a changé, donc ton travail a été rejugé. Ces verdicts sont nouveaux :
lab-changed = `{ $name }`, envoyé { $sentAt } : { $was } → **{ $now }**
lab-assignment = Devoir
lab-handed-in = Rendu à temps pour **{ $name }**.
lab-handed-in-late = Rendu pour **{ $name }**, et noté en retard.
lab-closed = **{ $name }** est clos, donc ceci n'y est pas rendu. Un enseignant peut te donner plus de temps.
lab-unassigned = Aucun devoir n'avait cet exercice, donc aucun enseignant ne voit ceci. Renvoie-le quand il y en aura un.
lab-not-handed-in = Non rendu
lab-playing = Cette partie utilise ton propre { $names }. Elle n'est visible que par toi.
lab-playing-whole = Voici ton propre { $names }. Le bot a tapé sa première ligne en secret, alors devine tout de suite.
lab-playing-other = Ta partie privée de **{ $running }** est en cours dans ce salon. Y mettre fin et jouer avec ta dernière solution réussie de **{ $wanted }** ?
lab-ranked-by-instructions = Le moins d'instructions exécutées sur les cas fixes. Le par est celui de la solution de référence.
lab-ranked-by-bytes = Le moins d'octets de code et de données. Le par est celui de la solution de référence.
lab-par = { $architecture } · par { $par }
lab-nobody = Personne ici.
lab-exercise-added = `{ $name }` est maintenant dans le `/lab` de ce serveur.
lab-exercise-replaced = `{ $name }` est remplacé. Ses cas et son code sont les mêmes, donc ses verdicts et ses classements restent.
lab-exercise-changed = `{ $name }` est remplacé, et ses envois sont en train d'être rejugés. `/assignment results` dit combien attendent encore. Les élèves dont le verdict change l'apprendront à leur prochain `/lab`.
lab-no-random = ⚠️ Il n'a pas de cas aléatoires. Chaque cas qui échoue est montré à l'élève, qui peut réussir en recopiant ces réponses une à une. Pour l'empêcher, ajoute `random` à exercise.json.
lab-is-open = Il n'a ni `arm.s` ni `aarch64.s`, donc il est ouvert : il accepte tout rendu, et une personne le note avec `/assignment review`.
lab-exercise-remove = Supprimer `{ $name }` et ses classements ? C'est définitif. Envois d'élèves effacés avec lui : { $count }.
lab-exercise-removed = L'exercice est supprimé, avec ses envois et ses classements.
lab-storage = Ce serveur utilise { $used } de ses { $most } Mio de stockage, dont { $students } Mio de travaux d'élèves.
lab-storage-low = Une fois plein, personne ne peut plus rien rendre. Pour faire de la place, utilise `/assignment remove` sur ce que tu as noté, puis le bouton. Il efface les envois de chaque élève, sauf ses rendus et ses meilleures et dernières réussites. `/cartridge remove` et `/wordlist remove` libèrent le reste.
lab-tries-erased = Les essais libres sont effacés.
assignment-title = Devoirs
assignment-none = Ce serveur n'a pas de devoirs. Un gestionnaire peut en donner un avec `/assignment create`.
assignment-created = Nouveau devoir : { $name }
assignment-extended = Plus de temps pour { $name }
assignment-changed = Modifié : { $name }
assignment-due = À rendre le { $time } ({ $zone }), { $dueAt }
assignment-penalty = Chaque jour entamé ensuite coûte { $penalty } %.
assignment-closes = Plus rien n'est accepté après le { $time }.
assignment-own-time = { $student } a plus de temps pour **{ $name }**, et le voit dans `/assignment list`.
assignment-class-time = { $student } a de nouveau la date de la classe pour **{ $name }**.
assignment-overdue = Cette date est passée, donc tout ce qui sera rendu désormais sera en retard. Rien n'est encore fixé. Si tu pensais à une autre date, renvoie la commande.
assignment-how = Rends chaque exercice avec `/lab`, même si tu l'avais réussi avant le devoir. Ton meilleur envoi compte, ou le dernier si seule une personne note.
assignment-marks = ✅ fait · 🕒 en retard · ❌ non réussi · ⏳ en attente
assignment-results = Résultats de **{ $name }**. Élèves ayant rendu quelque chose : { $students }. Les heures sont celles de { $zone }.
assignment-waiting = Rendus qui attendent encore d'être jugés, et dont la ligne peut changer : { $count }.
assignment-unmarked = Rendus qu'une personne doit encore noter : { $count }. Les points inconnus restent vides.
assignment-withdrawn = Élèves qui ont retiré leurs rendus avec `/forget` et ne figurent pas ici : { $count }.
assignment-returned = ⚠️ Élèves qui ont effacé leurs rendus et leurs notes avec `/forget`, puis rendu à nouveau : { $count }, dont { $names }.
assignment-unreadable = ⚠️ Élèves dont le travail enregistré est endommagé, si bien qu'un rendu peut manquer : { $count }, dont { $names }. Demande-leur de le renvoyer.
assignment-part = Voici la partie { $number } sur { $count } des fichiers. Décompresse-les toutes dans un dossier.
assignment-remove = Supprimer ce devoir ? Ses rendus ({ $count }) et ses notes seront effacés avec lui, alors enregistre d'abord ces fichiers.
assignment-removed = Le devoir est supprimé.
assignment-sheet = Une ligne par élève et par exercice
assignment-sources = Les rendus et les transcriptions des élèves
assignment-publish = Élèves dont le travail n'est pas encore tout noté ou jugé : { $count }. La publication est définitive, et chaque note donnée ensuite se voit aussitôt.
assignment-published = Les notes de **{ $name }** sont publiées. Chacun ne voit que les siennes, ici ou dans `/assignment list`.
mark-worth = Points : { $of }
mark-total = Total : { $points }
mark-incomplete = … sur { $of }
mark-unmarked = à noter, sur { $of }
mark-waiting = en cours de jugement, sur { $of }
mark-unreadable = illisible, sur { $of }
mark-judge-only = { $score } sur { $of } du juge, et une personne en note { $rest } de plus
mark-nothing = Rien n'est rendu.
mark-counts = C'est le rendu du { $time } qui compte.
mark-judge = Le juge : { $score } sur { $of }
mark-rubric = Les critères : { $score } sur { $of }, par { $names }
mark-late = Jours de retard : { $days }
mark-penalty = Jours de retard : { $days }, ce qui coûte { $penalty } %
mark-override = { $name } a fixé les points à { $score }.
mark-someone = Un correcteur
mark-own-newer = Tu as rendu autre chose depuis la notation. L'ancienne note est conservée, et tes correcteurs voient le nouveau rendu.
mark-rounding = Chaque exercice est arrondi au centième, la moitié vers le haut.
mark-unpublished = Tant que les notes ne sont pas publiées, tu ne vois que les points du juge.
review-counts = Élèves : { $count }. Encore à noter : { $left }.
review-signs = ✏️ à noter · 🆕 nouveau rendu · ⏳ en attente · ✅ fini
review-published = Les notes sont publiées, donc les élèves voient aussitôt chaque changement.
review-unpublished = Les élèves ne voient aucune note avant `/assignment publish`.
review-hand-in = Rendu { $number } sur { $count }
review-has-mark = noté
review-extended = Sa propre date : { $time }
review-newer = Un nouveau rendu est arrivé depuis la note.
review-earlier = Le rendu { $number } a été noté, et vaut { $score }.
review-other-counts = C'est le rendu { $number } qui compte.
review-waiting = Il n'a pas encore de verdict.
review-unreadable = Le rendu enregistré est abîmé. Demande à l'élève de le renvoyer.
review-too-large = Le fichier était trop gros, donc seule la tentative est gardée.
review-replaced = Ceci remplace une note précédente :

settings-title = Paramètres
settings-on = activé
settings-off = désactivé
settings-language = Pour les messages publics et les mots standard. Les messages privés suivent la langue Discord de chaque personne.
settings-timezone = Nous sommes le { $day }, et la journée se termine { $endsAt }.
settings-crowd-limit = Tant que la personne qui a lancé la partie joue, personne d'autre ne peut utiliser plus de la moitié des vies ou des essais, ni la dernière vie ou le dernier essai.
settings-word-filter = N'affiche un mot faux que s'il figure dans une liste de mots, et refuse les secrets offensants.
settings-uploaders = Qui peut utiliser `/cartridge upload`, en plus des responsables.
settings-assistants = Qui peut relire, noter, prolonger et obtenir les résultats avec `/assignment`, en plus des gestionnaires.
settings-managers-only = responsables uniquement
settings-daily-channel = Choisis-en un, et le bot y publiera chaque jour les résultats d'hier et les nouvelles énigmes.
settings-daily-hour = L'heure du message quotidien, dans le fuseau horaire ci-dessus.
settings-post-next = Le prochain message arrive { $nextAt }.
settings-post-idle = En pause après { $days } jours sans partie. Il reprend dès que quelqu'un joue à `/daily`.
settings-post-forbidden = Discord a refusé le message faute de permission. Le bot y a besoin de Voir le salon, Envoyer des messages et Intégrer des liens.
settings-post-gone = Discord ne trouve pas ce salon. Il a peut-être été supprimé.
settings-post-rejected = Discord a refusé le message. La cause est dans le journal du bot.
settings-post-retry = Le bot réessaie { $nextAt }.
settings-post-stopped = Les messages sont arrêtés. Choisis de nouveau `daily-channel` pour les relancer.
settings-clocks-title = Le fuseau horaire change ces échéances
settings-clocks = Chaque devoir est dû au même instant, qui porte une autre heure dans le nouveau fuseau. Garder les anciennes heures déplace les échéances, et peut changer qui était en retard.
settings-clocks-kept = Ces devoirs retrouvent leurs anciennes heures, désormais dans le fuseau { $zone }. Les élèves le voient dans `/assignment list`.
settings-clocks-left = Aucune échéance n'a été déplacée.
settings-clocks-gone = Cette question a déjà reçu une réponse, ou ses heures ont changé depuis. Ce clic n'a déplacé aucune échéance.
settings-repaired = Les paramètres étaient endommagés et sont réparés
settings-lost-nothing = Aucune option ni aucune exclusion n'a été perdue.
settings-lost-options = Ceux-ci étaient illisibles et ont repris leur valeur par défaut : { $options }. Règle à nouveau ceux que tu avais changés.
settings-lost-season = La saison était illisible et est revenue à la première. Aucun score n'a été effacé, et `/moderate new-season` avance d'une saison.
settings-lost-bans = La liste des exclusions n'a pas pu être lue en entier. Exclusions en vigueur : { $count }. Toute autre est perdue, refais-la avec `/moderate ban`.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-embed-links = Intégrer des liens
settings-banned =
    { $count ->
        [one] { $count } personne exclue
       *[other] { $count } personnes exclues
    }
moderate-banned = { $who } ne peut plus jouer ici, et ses résultats sont masqués.
moderate-banned-already = { $who } fait déjà l'objet d'une exclusion.
moderate-unbanned = { $who } peut de nouveau jouer, et ses résultats sont rétablis.
moderate-not-banned = { $who } ne fait l'objet d'aucune exclusion.
moderate-end-season = Terminer la saison { $season } ? Son classement final sera publié ici, et les classements repartiront de zéro. Elle restera consultable comme saison précédente jusqu'à la fin de la suivante. `/stats` conserve les victoires et les séries.
moderate-season-over = La saison { $season } est terminée, et voici son classement final. Une nouvelle saison commence.
forget-in-server = Effacer ton nom, tes scores, tes séries, tes énigmes du jour, tes parties privées et tes exercices, même rendus, sur ce serveur ? C'est définitif, et ça ne te donne pas de seconde chance pour l'énigme d'aujourd'hui.
forget-in-dm = Effacer ton nom, tes scores, tes séries, tes énigmes du jour, tes parties privées et tes exercices, même rendus, dans ce MP ? C'est définitif, et ça ne te donne pas de seconde chance pour l'énigme d'aujourd'hui.
forget-withdraws = ⚠️ Cela retire ce que tu as rendu, et tes enseignants n'en auront aucun résultat :
forget-cancelled = Rien n'a été effacé.
forget-done = Ton nom et tes scores ont été effacés ici.
forget-partly = Tes données étaient endommagées, et certains de tes scores sont restés introuvables. Demande à la personne qui héberge le bot d'exécuter `armcade forget { $user }`.

help-about = Chaque jeu est un programme en assembleur ARM qui tourne sur son propre processeur émulé. Dans un salon, tout le monde joue la même partie, qui attend le coup suivant pendant 30 jours. Lance-la avec `solo:true` pour garder les coups pour toi, ou avec `private:true` pour une partie que personne d'autre ne voit.
help-hangman = Trouve le mot ou l'expression avant que sept erreurs n'épellent HANGMAN. Lance une partie avec `/hangman`, en ajoutant si tu veux `length`, `theme`, `language` ou `evil:true`, où le mot ne cesse de t'esquiver. Appuie sur les lettres, ou propose une lettre ou le mot avec `/guess`. Chaque lettre que tu dévoiles vaut 1 point.
help-mastermind = Déchiffre un code de couleurs avant d'épuiser les essais. Lance `/mastermind start`, avec `size:super` pour un code plus difficile. Appuie ensuite sur les couleurs, ou écris `/mastermind guess R Y W G`. Un essai vaut 2 points par couleur bien placée et 1 par couleur mal placée, et tu gagnes ce qu'il apporte de plus que le meilleur essai précédent.
help-wordmind = Trouve un mot en six essais. Chaque lettre est bien placée, ailleurs dans le mot ou absente. `/wordmind start`, avec `length`, `language` ou `hard:true`. Puis utilise le bouton, ou `/guess` avec un mot. Les points sont ceux du Mastermind.
help-points = Le coup gagnant en rapporte { $bonus } de plus. Un indice divise par deux les points de tout le monde pour cette partie, et la vitesse ne compte jamais. Les défis ont leur propre classement. Une énigme du jour résolue en rapporte { $daily } par vie restante, ou par essai restant en comptant aussi l'essai gagnant.
help-more = Et aussi
help-commands =
    `/daily` l'énigme du jour, à jouer en privé
    `/challenge` faire deviner un mot ou un code aux autres
    `/race` le même secret pour tous, contre la montre
    `/play` et `/type` une cartouche : le jeu ARM de quelqu'un d'autre
    `/cartridge` voir la liste des cartouches, ou envoyer la tienne
    `/asm` écrire de l'assembleur ARM et l'exécuter
    `/lab` un cours d'ARM qui évalue ton code ; `/assignment` ce qui est à rendre
    `/debug` exécuter pas à pas le code ARM d'un jeu, même en arrière
    `/giveup` pour qui a lancé la partie ou la modération, puis pour tout le monde après { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } d'inactivité
    `/leaderboard` et `/stats` classements et statistiques
    `/wordlist`, `/settings` et `/moderate` pour les responsables de ce serveur
    `/forget` effacer ton nom et tes scores ici

refusal-no-server-list = Il n'y a pas de liste de mots ici. Les responsables d'un serveur peuvent en ajouter une avec `/wordlist upload`.
refusal-no-theme = Il n'y a ni thème ni liste de ce nom ici. Choisis une des suggestions.
refusal-theme-language = Ce thème ou cette liste est dans une autre langue. Enlève `theme` ou `language`.
refusal-evil-list-too-long = Cette liste a trop de mots pour le Pendu diabolique, qui les lit tous à chaque essai. Choisis une `length` plus rare ou une liste plus courte, ou retire `evil`.
refusal-no-cartridges = Aucune cartouche n'est installée. La personne qui héberge le bot peut en ajouter avec `ARMCADE_CARTRIDGES`.
refusal-no-cartridge-to-play = Cette cartouche n'existe pas. Choisis une des suggestions de `/play`.
refusal-no-cartridge = Cette cartouche n'existe pas. Choisis une des suggestions.
refusal-not-running = Aucune partie de { $game } n'est en cours ici.
refusal-none-running = Aucune partie n'est en cours ici. Lances-en une avec `/hangman`, ou consulte `/help`.
refusal-no-such-game = Ce jeu n'existe pas. `/help` donne la liste des jeux.
refusal-just-won = { $who } vient de gagner cette partie de { $game }, ton coup n'a donc pas été joué.
refusal-just-given-up = { $who } vient d'abandonner cette partie de { $game }, ton coup n'a donc pas été joué.
refusal-just-ended = Cette partie de { $game } vient de se terminer, ton coup n'a donc pas été joué.
refusal-move-gone = Ce coup n'est plus en attente : il a déjà été envoyé, ou il a expiré. Tu peux le saisir à nouveau.
refusal-already-running = Une partie de { $game } est déjà en cours ici. Termine-la ou utilise `/giveup`, puis lance ton défi.
refusal-typed-hint = Ce n'est pas un essai. Pour avoir de l'aide, utilise « Indice » sur le plateau.
refusal-typed-give-up = Ce n'est pas un essai. Pour arrêter la partie, utilise `/giveup`.
refusal-own-challenge = C'est toi qui as lancé ce défi : les essais et les indices sont pour les autres.
refusal-offensive-secret = Le filtre de mots juge « { $word } » offensant. Choisis un autre secret.
refusal-challenge-alone = Pour un défi, il faut quelqu'un d'autre pour deviner. Lance-le sur un serveur.
refusal-race-alone = Une course demande des adversaires. Lance-la sur un serveur ou dans un groupe.
refusal-race-over = Cette course est finie. `/race` en lance une autre.
refusal-race-full = Une course peut avoir { $most } participants. Lances-en une autre dans un autre salon.
refusal-raced = Tu as déjà eu ta chance dans cette course. Participe à la suivante.
refusal-race-sealed = Cela reste scellé jusqu'à la fin du temps de la course. Réessaie { $opensAt }.
refusal-hint-in-race = Une course n'a pas d'indices. Fais un essai.
refusal-no-review = On ne peut analyser qu'une partie finie et encore enregistrée. Pour un défi du jour, finis d'abord le tien.
refusal-solo = C'est une partie solo : seule la personne qui l'a lancée peut jouer. Tu peux jouer la tienne en privé.
refusal-repeated = Quelqu'un a déjà proposé { $guess }. Essaie autre chose.
refusal-banned = Tu n'as plus le droit de jouer sur ce serveur. Ses responsables peuvent lever cette exclusion.
refusal-stats-hidden = Les statistiques de cette personne sont masquées sur ce serveur. Ses responsables peuvent les réafficher.
refusal-share-of-hangman =
    Tu as utilisé { $share ->
        [one] { $share } vie
       *[other] { $share } vies
    }, soit toute ta part pour cette partie.
refusal-share-of-mastermind =
    Tu as utilisé { $share ->
        [one] { $share } essai
       *[other] { $share } essais
    }, soit toute ta part pour cette partie.
refusal-share-of-wordmind = { refusal-share-of-mastermind }
refusal-last-of-hangman = La dernière vie revient à la personne qui a lancé la partie.
refusal-last-of-mastermind = Le dernier essai revient à la personne qui a lancé la partie.
refusal-last-of-wordmind = { refusal-last-of-mastermind }
refusal-go-on = Tu pourras continuer { $againAt }, sauf si la personne qui a lancé la partie joue d'ici là.
refusal-second-hint = Le dernier coup était déjà un indice. Tu pourras en prendre un autre après un essai.
refusal-second-hint-until = Le dernier coup était déjà un indice. Tu pourras en prendre un autre après un essai, ou { $againAt } si la personne qui a lancé la partie ne revient pas.
refusal-nothing-picked = Tu n'as encore rien choisi. Appuie sur tes couleurs, puis sur « Valider ».
refusal-all-picked = Tu as toutes tes couleurs. Appuie sur « Valider » ou sur « Retirer ».
refusal-too-many-pickers =
    { $most ->
        [one] { $most } personne choisit déjà ses couleurs
       *[other] { $most } personnes choisissent déjà leurs couleurs
    }, et le plateau est plein. Utilise « Saisir » pour ton essai.
refusal-not-your-game = Pour l'instant, seules la personne qui a lancé cette partie et la modération peuvent y mettre fin. Tout le monde le pourra { $idleAt }, si personne ne joue d'ici là.
refusal-not-your-challenge = Pour l'instant, seules la personne qui a lancé ce défi et la modération peuvent y mettre fin. Tout le monde le pourra { $idleAt }, si personne ne joue d'ici là.
refusal-daily-closed = Cette énigme est fermée. Celle d'aujourd'hui t'attend avec `/daily`.
refusal-daily-withdrawn = Tu as déjà eu l'énigme du jour. La prochaine arrive { $nextAt }.
refusal-daily-lost = L'énigme du jour est introuvable. La prochaine arrive { $nextAt }.
refusal-daily-unfinished = Aucune énigme terminée n'est enregistrée à ton nom pour le { $day }.
refusal-nothing-to-share = Cette partie n'est plus enregistrée, donc elle ne peut pas être partagée.
refusal-just-shared = Tu viens de partager quelque chose. Tu pourras recommencer { $againAt }.
refusal-too-many-games = Tu as lancé autant de parties qu'il est permis en un jour. Rejoins celle de quelqu'un d'autre, ou réessaie { $againAt }.
refusal-no-proof = Il n'y a pas de preuve pour cette partie. Les preuves sont conservées 30 jours après la fin.
refusal-no-earlier-daily = Aucune énigme plus ancienne n'est enregistrée ici. Les preuves sont conservées 30 jours.
refusal-proof-sealed = La preuve dévoilerait l'énigme du jour. Elle sera disponible { $opensAt }, ici et dans le classement de ce jour-là.
refusal-ranked-by-day = Seules les énigmes du jour ont un classement quotidien. Choisis-en une dans `game`.
refusal-too-many-bans =
    Un serveur peut exclure au plus { $most ->
        [one] { $most } personne
       *[other] { $most } personnes
    }, et celui-ci a atteint la limite. Lève d'abord une exclusion.
refusal-season-over = Cette saison est déjà terminée. `/leaderboard period:last season` affiche son classement.
refusal-no-last-season = C'est la première saison. Les responsables du serveur peuvent y mettre fin avec `/moderate new-season`.
refusal-not-in-server = Cette commande est réservée aux serveurs. Utilise-la sur un serveur que tu gères.
refusal-needs-bot = Pour cela, le bot doit être sur ce serveur. Un gestionnaire peut l'inviter.
refusal-not-manager = Il faut la permission « Gérer le serveur ». Demande à quelqu'un qui l'a.
refusal-not-marker = C'est réservé aux gestionnaires et assistants de ce serveur. Un gestionnaire peut choisir le rôle des assistants dans `/settings`.
refusal-everyone-assists = Chaque élève pourrait alors lire et noter le travail des autres. Choisis un rôle que seuls tes assistants ont.
refusal-own-mark = Un assistant ne peut ni noter son propre travail ni prolonger son propre délai. Demande à un autre correcteur.
refusal-overtaken = ⚠️ Un autre correcteur ou de nouveaux critères ont changé cette page, donc rien n'est enregistré. La voici à jour.
refusal-hand-in-gone = Ce rendu n'est plus dans le devoir. `/assignment review` montre ceux qui y sont.
refusal-nothing-handed-in = Cet élève n'a rien dans ce devoir. `/assignment mark` peut quand même lui donner des points.
refusal-bad-points = Donne un nombre de 0 à { $most }, qui est la valeur de cet exercice.
refusal-empty-mark = Donne `points:`, un `comment:` ou les deux. Pour revenir aux points calculés, utilise le bouton de `/assignment review`.
refusal-bad-worth = Écris les points d'un exercice après un deux-points, comme `gcd:7.5`. Ils vont de 0 à { $most }.
refusal-closes-early = Il serait clos avant sa date. Donne un `closes:` plus tardif, ou `closes:never`.
refusal-no-extension = Ce n'est pas après la date de la classe, donc cela ne donnerait pas plus de temps.
refusal-too-many-extensions = Un devoir peut avoir { $most } prolongations. Déplace sa date avec `/assignment edit`.
refusal-published = Ces notes sont déjà publiées.
refusal-not-yours-to-share = C'est le travail d'un élève, donc il ne peut pas être partagé.
refusal-open-unranked = Une personne note cet exercice, donc il n'a pas de classement.
refusal-cannot-post = Le bot ne peut pas publier dans { $channel }, donc rien n'a changé. Donne-lui ces permissions dans ce salon, ou choisis-en un autre : { $missing }
refusal-no-zone = Ce fuseau horaire n'existe pas, rien n'a donc changé. Saisis le nom anglais d'une grande ville près de chez toi et choisis une suggestion comme `Europe/Paris`.
refusal-zone-abbreviation = Une abréviation peut désigner plusieurs fuseaux horaires, rien n'a donc changé. Indique le tien par sa ville, comme { $zones }.
refusal-no-language = Cette langue n'existe pas, rien n'a donc changé. Indique son code à deux lettres, comme `sv` ou `pl`, ou choisis une suggestion.
refusal-list-too-long = Ce fichier dépasse 1 Mo. Envoie une liste plus courte.
refusal-bad-list-name =
    Le nom d'une liste compte au plus { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    } : lettres, chiffres, espaces et traits d'union.
refusal-list-name-taken = `{ $name }` est déjà un thème du bot. Donne un autre nom à ta liste.
refusal-too-many-lists =
    Un serveur peut avoir au plus { $most ->
        [one] { $most } liste nommée
       *[other] { $most } listes nommées
    }. Remplaces-en une, ou supprimes-en d'abord une avec `/wordlist remove` : { $names }
refusal-upload-gone = Cet envoi n'est plus en attente. Il a été enregistré, annulé ou remplacé par un autre, ou il a expiré. `/wordlist show` affiche ce qui est enregistré.
refusal-turn-stopped = La partie a été abandonnée pendant le traitement de ton coup, il n'a donc pas été joué.
refusal-start-stopped = La cartouche a été arrêtée avant son premier écran.
refusal-uploads-off = L'envoi de cartouches est désactivé. La personne qui héberge le bot peut l'autoriser avec `ARMCADE_UPLOADS=on`.
refusal-not-uploader = Pour envoyer une cartouche, il faut la permission « Gérer le serveur », ou le rôle que les responsables désignent avec `/settings uploaders`.
refusal-bad-cartridge-name = Le nom d'une cartouche compte au plus 32 caractères : lettres, chiffres, espaces, points et tirets. Donne-lui un nom avec `name`.
refusal-no-upload = Aucune cartouche de ce nom n'a été envoyée sur ce serveur. `/cartridge list` affiche celles qui existent.
refusal-too-many-cartridges = Ce serveur a atteint le nombre maximal de cartouches envoyées : { $most }. Remplaces-en une, ou supprime-la d'abord avec `/cartridge remove`.
refusal-over-quota = Ce serveur dépasserait ses { $most } Mio de stockage, donc rien n'a changé. Ses responsables peuvent faire de la place avec `/cartridge remove`, `/wordlist remove`, `/assignment remove` ou `/giveup`, et voir l'usage dans `/cartridge list`.
refusal-cartridge-too-big = Ce fichier dépasse 8 Mio. N'envoie que l'exécutable et les fichiers qu'il lit.
refusal-not-your-cartridge = La cartouche `{ $name }` appartient à quelqu'un d'autre : seuls cette personne et les responsables peuvent la modifier. Pour envoyer la tienne, donne-lui un autre nom avec `name`.
refusal-cartridge-name-taken = La personne qui héberge le bot a déjà une cartouche nommée `{ $name }`. Donne un autre nom à la tienne avec `name`.
refusal-cartridge-unusable = Ce fichier ne peut pas servir de cartouche :
refusal-not-debuggable = Un débogueur montrerait le code et les fichiers de cette cartouche, et son auteur ne l'a pas permis. Il peut l'envoyer avec `debug:true`, ou mettre `"debug": true` dans son manifeste.
refusal-nothing-to-debug = Cette partie n'est plus enregistrée. `/debug` ouvre une nouvelle copie.
refusal-run-gone = Cette session de débogage est finie : elle dure un jour après le dernier appui, et seules tes { $most } dernières sont conservées. `/debug` en ouvre une autre.
refusal-share-gone = Cette session partagée est finie : elle dure une semaine, sauf si les données de la personne ont été effacées.
refusal-too-many-shares = Tu as autant de sessions partagées qu'une personne peut en garder ici. Chacune dure une semaine, puis libère sa place.
refusal-debugging-closed = Cette cartouche a été retirée ou fermée au débogage, donc cette session est finie.
refusal-another-author = `{ $name }` a été envoyée par { $who }. La remplacer ? Elle serait alors à toi, et cette personne ne pourrait plus la modifier.
refusal-sources-or-executable = Le zip contient des sources en assembleur, et aussi un programme déjà construit, peut-être plus ancien : **{ $executables }**. Lequel faut-il jouer ?
refusal-replacing-gone = Cet envoi n'est plus en attente. Envoie le fichier à nouveau.
refusal-lab-off = L'assemblage de code est désactivé. La personne qui héberge le bot peut l'autoriser avec `ARMCADE_LAB=on`.
refusal-no-jail = Les programmes envoyés ne peuvent pas tourner, car la machine du bot n'a pas d'enclos pour eux. Rien n'est perdu. `armcade doctor` dit quoi faire à la personne qui l'héberge.
refusal-lab-unavailable = `ARMCADE_LAB` est activé, mais la machine du bot n'a pas l'assembleur ou pas d'enclos pour lui. `armcade doctor` dit quoi installer à la personne qui l'héberge.
refusal-no-exercise = Il n'y a pas d'exercice { $name }. `/lab` en donne la liste.
refusal-which-exercise = Indique pour quel exercice est ce fichier, avec `exercise:`.
refusal-which-file = Joins ce que tu rends, avec `file:`.
refusal-file-lost = Le fichier de ce rendu est abîmé dans la base. Il faut le renvoyer.
refusal-submission-gone = Cet envoi n'est plus conservé. Tes { $most } derniers le sont pour chaque exercice : ouvre-le avec `/lab`.
refusal-too-much-submitted = Ceci n'a pas été accepté, car tes envois ici remplissent déjà tes { $most } Mio. Demande à un gestionnaire de faire de la place avec `/assignment remove`.
refusal-no-room-to-submit = Ceci n'a pas été accepté, car le stockage de ce serveur est plein. Préviens un gestionnaire : `/assignment list` lui montre comment faire de la place. Renvoie-le ensuite.
refusal-exercise-changed = L'exercice a changé depuis ce verdict. Renvoie ta solution.
refusal-exercise-unusable = Cet exercice est inutilisable. Le format est expliqué dans docs/exercises.md d'Armcade.
refusal-exercise-too-big = Ce fichier dépasse 8 Mio. Ne compresse que le dossier de l'exercice.
refusal-bad-exercise-name = Le nom d'un exercice a au plus 32 lettres de a à z, chiffres et tirets bas. Donnes-en un avec `name:`.
refusal-exercise-name-taken = `{ $name }` est un exercice du cours. Donne au tien un autre `name:`.
refusal-too-many-exercises = Un serveur peut avoir { $most } exercices à lui. Fais de la place avec `/exercise remove`.
refusal-not-own-exercise = Ce serveur n'a envoyé aucun exercice de ce nom. Ceux du cours ne peuvent pas être supprimés.
refusal-exercise-assigned = Cet exercice fait partie du devoir **{ $name }**. Utilise d'abord `/assignment edit`.
refusal-no-assignment = Il n'y a pas de devoir de ce nom. `/assignment list` les affiche.
refusal-not-assigned = Cet exercice n'est pas dans ce devoir. `/assignment list` montre ceux qui y sont.
refusal-assignment-name-taken = Il y a déjà un devoir **{ $name }**. Choisis un autre nom, ou modifie-le avec `/assignment edit`.
refusal-assignment-unchanged = Cela ne changerait rien. Donne un autre `due:`, ou toute la nouvelle liste dans `exercises:`.
refusal-question-gone = Cette question a déjà reçu sa réponse, ou a expiré. `/assignment list` montre ce qui est fixé.
refusal-too-many-assignments = Un serveur peut avoir { $most } devoirs. Fais de la place avec `/assignment remove`.
refusal-bad-assignment = Un devoir demande un nom de { $length } caractères au plus, et de 1 à { $most } exercices.
refusal-bad-due = Ce n'est pas une date et une heure. Écris l'année, le mois et le jour, puis l'heure et la minute, comme 2027-02-15 23:59.
refusal-build-it = Cet envoi n'a pas d'exécutable. Tu peux en construire un sur un Raspberry Pi, avec `gcc -o game game.s`, et l'envoyer.
refusal-not-built = Ce code n'a pas été construit.
refusal-no-source = Ce message n'a ni bloc de code ni fichier à exécuter.
refusal-source-gone = Cette exécution n'est plus conservée : seules tes { $most } dernières le sont, pendant 30 jours. `/asm` en lance une autre.
refusal-too-many-runs = Tu peux exécuter { $most } codes par minute. Réessaie { $againAt }.
refusal-too-long-to-edit = Ce code dépasse { $most } caractères, et ne tient pas dans un formulaire. Modifie le fichier et renvoie-le.
refusal-not-waiting = Le programme n'attend pas de saisie ici. Continue jusqu'à ce qu'il en attende une.
refusal-too-much-typed = Cette session ne peut plus recevoir de saisie. Recule et saisis moins, ou ouvres-en une autre avec `/debug`.
refusal-action-cancelled = Cela a été interrompu, car tu as recommencé avant la fin.
refusal-debugging-sealed = Un débogueur dévoilerait l'énigme du jour. Celle-ci pourra être ouverte { $opensAt }.
refusal-not-on-discord = Ce fichier n'est pas sur Discord. Joins-le directement à la commande.
refusal-not-handed-over = Discord n'a pas transmis le fichier, rien n'a donc changé. Envoie-le de nouveau.
refusal-no-channel = Il faut un salon pour jouer. Essaie sur un serveur ou en MP.
refusal-unknown = Cette version d'Armcade ne connaît pas ça. `/help` indique ce qu'elle sait faire.
refusal-unknown-control = Cette version d'Armcade ne connaît pas ce bouton ou ce menu. Relance la commande qui l'a publié, par exemple `/leaderboard`. `/help` les indique toutes.
refusal-player-too-fast =
    Trop vite : tu as déjà { $most ->
        [one] { $most } coup
       *[other] { $most } coups
    } en attente ici, celui-ci n'a donc pas été joué. Réessaie dans un instant.
refusal-channel-too-fast =
    Ce salon a déjà { $most ->
        [one] { $most } coup
       *[other] { $most } coups
    } en attente, celui-ci n'a donc pas été joué. Réessaie dans un instant.

failure-too-long = Ça a pris trop de temps. Réessaie, s'il te plaît.
failure-plain = Discord n'a pas accepté le message entier, en voici donc le texte. `/help` donne les commandes pour jouer.
failure-automod = L'AutoMod de ce serveur a bloqué le texte qui était ici, il est donc omis. Les commandes fonctionnent toujours.
failure-store-unsure = La base de données du bot a cessé de répondre avant de confirmer ton coup. Regarde le plateau dans un instant, et réessaie si ton coup n'y est pas.
failure-store = Le bot ne peut pas utiliser sa base de données pour le moment, ton coup n'a donc pas été joué. Rien n'est perdu : réessaie dans un instant.
failure-submission = Le bot ne peut pas utiliser sa base de données pour le moment, ceci n'a donc pas été accepté. Renvoie-le dans un instant.
failure-submission-unsure = La base de données du bot a cessé de répondre, ceci n'a donc peut-être pas été enregistré. Renvoie-le tel quel : s'il l'a été, il compte une seule fois, dès le premier envoi.
failure-engine = Ton coup n'a pas été joué. { $cause }
failure-worker = Le processus qui exécute les cartouches et lit les fichiers a échoué, donc rien n'a changé. Réessaie. La partie est restée telle quelle, et `/giveup` y met fin.
failure-newer = Ces données ont été enregistrées par une version plus récente d'Armcade et sont restées telles quelles. Demande à la personne qui héberge le bot de le mettre à jour.
failure-damaged = L'enregistrement correspondant est endommagé et a été laissé tel quel.
failure-mend-game = `/giveup` le met de côté, et une nouvelle partie peut alors commencer.
failure-mend-words = `/wordlist upload` ou `/wordlist remove` le remplace.
failure-mend-cartridge = `/cartridge upload` ou `/cartridge remove` le remplace.
failure-mend-exercise = Un gestionnaire peut renvoyer l'exercice.
failure-mend-settings = Avec `/settings`, les responsables du serveur peuvent le réparer en gardant tout ce qui reste lisible.
failure-mend-other = Joue une partie jusqu'au bout pour en créer un nouveau.
failure-other = Le bot a rencontré un problème, ton coup n'a donc pas été joué. La cause figure dans son journal.
