### Everything that a player reads, in Fluent: https://projectfluent.org/fluent/guide/
### Text is Discord Markdown. Whatever is in `backticks` is typed, and stays in English.
### A variable that ends in At becomes a time such as "in 2 minutes".

## Descriptions of commands and their options. At most 100 characters.

command-hangman = Start Hangman in this channel, or show the running game
command-hangman-length = Letters in the word; 0 for any. The standard words otherwise have five or more
command-hangman-theme = Which words: a theme, or one of this server's lists
command-hangman-evil = The word dodges your guesses
command-hangman-language = The language of the words. The default is this server's
command-solo = Only you may move
command-private = A game of your own, which only you see
command-guess = Guess in the Hangman or Wordmind that you are playing here
command-guess-text = A letter or the word
command-mastermind = Break a code of colors
command-mastermind-start = Start Mastermind in this channel, or show the running game
command-mastermind-size = Super has more colors, more pegs and more guesses
command-mastermind-guess = Guess the code. Starts a game if none is running
command-mastermind-code = The colors by their letters, as in R Y W G
command-wordmind = Find a word in six guesses
command-wordmind-start = Start Wordmind in this channel, or show the running game
command-wordmind-hard = Each guess must use all the letters found so far
command-wordmind-length = Letters in the word. The default is 5
command-wordmind-guess = Guess the word. Starts a game if none is running
command-wordmind-word = Your guess
command-game = Which game
command-daily = Play today's puzzle in private. Everyone here gets the same one
command-challenge = Set a secret word or code for the others in this channel
command-race = Race the others on one secret, each on a private board
command-race-minutes = How long it lasts. The default is 5
command-play = Start a cartridge in this channel, or show the running one
command-play-game = Which cartridge
command-type = Send a line to this channel's cartridge
command-type-text = What to type
command-cartridge = This server's own cartridges: ARM games that anyone here can play
command-cartridge-upload = Add or replace a cartridge
command-cartridge-file = An ARM Linux executable, a .s file, or a zip of either with its files. Up to 8 MiB
command-cartridge-name = What to call it. The default is the file's name
command-cartridge-debug = Let everyone /debug it, and so read its code and files
command-debug = Step through a private copy of a game, forwards and backwards
command-cartridge-list = See the cartridges that can be played here
command-cartridge-remove = Remove a cartridge that you uploaded, or as a manager any
command-asm = Assemble and run ARM assembly, in private
command-asm-file = A .s file. With none, you type the source
command-asm-arch = 32-bit arm or 64-bit aarch64. The default is whichever assembles
command-lab = A course in ARM assembly that judges your code
command-lab-exercise = Which exercise
command-lab-file = Your solution, as a .s file or a zip. If it is for an assignment, managers can read it
command-lab-assignment = Hand the file in to every exercise of this assignment
command-assignment = Exercises to hand in by a set time
command-assignment-create = Set an assignment, or give one more time
command-assignment-edit = Change an assignment's dates, penalty or exercises, and keep its hand-ins
command-assignment-name = The assignment's name
command-assignment-exercises = Exercises with their points, as in gcd:10, hangman:30. The default is 10
command-assignment-due = As in 2027-02-15 23:59, in the server's time zone
command-assignment-closes = Nothing is taken after this time. Write never to take it away
command-assignment-late-penalty = The percent that is lost for each day begun. By default, 0
command-assignment-list = The assignments, and what you have handed in
command-assignment-extend = Give one student a due time of their own
command-assignment-student = Which student
command-assignment-review = See the class, and play and mark each hand-in
command-assignment-mark = Give points in place of the computed ones, or a comment
command-assignment-points = The exercise's final points. No penalty is taken from them
command-assignment-comment = The student reads it once the marks are published
command-assignment-publish = Let each student see their own marks and comments
command-assignment-results = A spreadsheet of the results, and a zip of the sources
command-assignment-exercise = Only this exercise
command-assignment-format = details has a row for each exercise, and totals one for each student
command-assignment-remove = Remove an assignment, and get its last results
command-exercise = This server's own exercises
command-exercise-upload = Add or replace an exercise
command-exercise-file = A zip of its folder, or a statement alone as a .md file
command-exercise-name = By default, the folder's name
command-exercise-remove = Remove an exercise, with its submissions and rankings
command-giveup = End a game here, or your daily or private game, and reveal its secret
command-giveup-game = Which one, if several are running
command-leaderboard = This channel's ranking
command-leaderboard-game = One game, challenges, or a daily puzzle
command-leaderboard-period = All time begins with the season, and weeks on Monday
command-leaderboard-scope = This channel, or all of them together
command-leaderboard-page = Ten players a page
command-leaderboard-cartridge = A cartridge's high scores
command-leaderboard-exercise = An exercise's fastest and smallest solutions
command-stats = A player's record in this server
command-stats-player = Whose; yours by default
command-wordlist = This server's own Hangman words
command-wordlist-upload = Add or replace a word list
command-wordlist-file = UTF-8 text or CSV up to 1 MB: words or phrases, perhaps with clues
command-wordlist-name = The list's name. With none, it is this server's default list
command-wordlist-language = The language of the words, as in sv or pl. The default is this server's
command-wordlist-show = See what was accepted and skipped
command-wordlist-remove = Remove a word list
command-settings = See or change how games are played here
command-settings-language = The language of public messages and of the standard words
command-settings-timezone = Where days, weeks and months begin
command-settings-crowd-limit = Keep others from losing a game while its starter is playing
command-settings-word-filter = Hide wrong words that are in no word list, and refuse offensive secrets
command-settings-uploaders = A role that may upload cartridges, beside the managers
command-settings-assistants = A role that may review, mark, extend and get results, beside the managers
command-settings-daily-channel = Post yesterday's solvers and the new puzzles in this channel every day
command-settings-daily-hour = The hour of the daily post, from 0 to 23, in this server's time zone
command-moderate = Ban players from games, or start a new season
command-moderate-ban = Stop a player's games in this server, and hide their rows
command-moderate-unban = Let a player back in, with their rows
command-moderate-player = Who
command-moderate-new-season = Post the final standings, and start the rankings afresh
command-forget = Erase your name and scores in this server or DM
command-help = Rules, commands and how points are earned

## Buttons. At most 30 characters; up to four share a phone's width.

button-play-again = Play again
button-new-game = New game
button-play = Play { $game }
button-play-in-private = Play in private
button-play-in-channel = Play it in the channel
button-proof = Proof
button-review = Review
button-join = Join
button-race-again = Race again
button-yesterdays-proof = Yesterday's proof
button-earlier-proof = Earlier proof
button-share = Share result
button-undo = Undo
# A verb: send this guess.
button-guess = Guess
# A verb: write with the keyboard.
button-type = Type
button-end-input = End input
button-enter = Enter
button-hint = Hint
button-give-up = Give up
button-keep-playing = Keep playing
button-try-again = Try again
button-finish-daily = Finish it
button-todays-daily = Play today's
button-todays-ranking = Today's ranking
button-previous = Previous
button-next = Next
button-day-before = Day before
button-day-after = Day after
button-erase = Erase
button-erase-tries = Erase practice tries
button-cancel = Cancel
button-set-anyway = Set it anyway
button-new-season = Start a new season
button-swap = End it and swap
button-managers-only = Let only managers upload
button-no-assistants = Let only managers mark
button-no-post = Turn off the daily post
button-keep-clocks = Keep their clock times
button-leave-clocks = Accept the new times
button-dismiss = Dismiss the report
button-save-list = Save this list
button-drop-first = Drop first row
button-drop-last = Drop last row
button-keep-rows = Put rows back
button-drop-numbers = Drop the numbers
button-keep-numbers = Keep the numbers
button-skip-clueless = Skip rows with no clue
button-keep-clueless = Keep rows with no clue
button-debug = Debug
button-back = Back
button-step = Step
button-over = Over
button-continue = Continue
button-edit = Edit
button-submit = Submit
button-open = Open { $name }
button-start-in = Start in { $architecture }
button-latest-verdict = Latest verdict
button-look-again = Look again
button-play-it = Play
button-ranking = Ranking
button-start-marking = Start marking
button-files = Files
button-comment = Comment
button-points = Set points
button-full-marks = Full marks
button-no-marks = No marks
button-keep-mark = Keep the mark
button-next-part = Next part
button-publish-anyway = Publish anyway
button-my-points = My points
button-by-instructions = By instructions
button-by-bytes = By bytes
button-show-others = Share
button-open-copy = Open my own copy
button-replace = Replace it
button-build-sources = Build the sources
button-use-executable = Use the executable

## Menus and suggestions. At most 100 characters.

menu-hangman = { $letters } · Word · Hint · Give up
menu-hangman-race = { $letters } · Word · Give up
menu-guess-word = Guess the word
menu-hint-cost = A letter, for a life and half the points
menu-already-guessed = Already guessed
menu-words-from-column = Words: column { $column }
menu-words-from-columns = Words: columns { $columns }
menu-words-from-lines = Words: each whole line
menu-words-from-cells = Words: every cell
menu-clues-from-column = Clues: column { $column }
menu-no-clues = Clues: none
menu-split-at = Columns: split at “{ $mark }”
menu-split-at-tabs = Columns: split at tabs
menu-debugger = Breakpoints · Memory · More
menu-breakpoint = Set a breakpoint
menu-clear-breakpoint = Remove breakpoint { $place }
menu-run-back = Run back to the last breakpoint
menu-memory = Look at memory
menu-last-write = Run back to the last write
menu-show-stack = Show the stack
menu-hide-stack = Hide the stack
menu-show-floats = Show the floating-point registers
menu-hide-floats = Hide the floating-point registers
menu-output = Get the whole output as a file
menu-format-bytes = Memory as bytes
menu-format-words = Memory as words
menu-format-doublewords = Memory as 64-bit words
menu-format-signed = Memory as signed numbers
menu-format-text = Memory as text
menu-into-libc = Step into libc too
menu-over-libc = Step over libc again
menu-restart = Go back to the start
menu-send-key = Send a key
menu-open-exercise = Open an exercise
menu-open-verdict = Open a verdict
menu-open-student = Open a student
menu-other-work = Other work, or the class
menu-whole-class = The whole class
menu-rubric = Give or take an item of the rubric
menu-open-file = Open a file
menu-own-points = How your points are reached
theme-standard = Standard words
theme-server = This server's words
theme-animals = Animals
theme-computing = Computing
theme-countries = Countries
theme-films = Films
theme-food = Food
theme-home = Home
theme-music = Music
theme-nature = Nature
theme-science = Science
theme-sports = Sports

## Titles and labels of modals. At most 45 characters.

modal-word = Guess the word
modal-word-label = A wrong word costs a life
modal-guess-label = A word of { $length } letters
modal-code = Guess the code
# As in "4 of R G B Y W P".
modal-code-label = { $pegs } of { $colors }
modal-line = Type a line
modal-line-label = Your input
modal-set-word = Set a word
modal-set-word-label = A word or a phrase. Only you see it
modal-set-short-word = 4 to 7 letters. Only you see it
modal-set-code = Set a code. Only you see it
modal-set-code-label = The colors by their letters
modal-breakpoint = Set a breakpoint
modal-place-label = A line's number, a symbol or a hex address
modal-memory = Look at memory
modal-memory-label = A symbol, register or address; empty to hide
modal-last-write = Run back to the last write
modal-last-write-label = A register, a symbol or an address like [r1]
modal-source = Run ARM assembly
modal-source-label = A few instructions, or a whole program
modal-solution-label = Your solution
modal-points = Final points, from 0 to { $most }
modal-points-empty = Leave it empty for the computed points

## Drawn in capitals on pictures. At most 11 characters, and the code's at most 4.

picture-won = You win!
picture-lost = Game over
picture-code = Code
picture-correct = Right place
picture-misplaced = Wrong place

## What the ARM programs print. The English is their own, word for word.
## HANGMAN stays as it is: each lost life lights one of its seven letters.

hangman-won =
    Congratulations! You figured out my word in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    } and had { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    } left!
hangman-lost = You spelled HANGMAN.
hangman-secret = My word was { $word }.
hangman-too-long = That is too long.
hangman-no-guess = A guess is one letter from A to Z, or the whole word.
hangman-no-guess-in-alphabet = A guess is one of the letters { $letters }, or the whole word.
hangman-repeat = You already guessed { $guess }. Try something else.
hangman-wrong-length =
    My word has { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }. Guess one letter, or a word of that length.
hangman-wrong-digits = Those are not my word's digits. Type them as they show, or leave them out.
# $lengths is like "3, 4, 5,", with its last comma.
hangman-no-such-length = I have no word of that length. Choose from { $lengths } or 0 for any length.
hangman-last-life = A hint costs a life, and this is your last. Make a guess.
hangman-last-letter = Only one letter is left, and that one is yours to find.
hangman-bad-word = The word must have 2 letters or more, and 60 characters at most. Beside letters of the alphabet, it may hold spaces, digits and punctuation.
mastermind-feedback =
    { $correct } correct color(s) in the correct location
    { $misplaced } correct color(s) in the wrong location
mastermind-won =
    You broke the code in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }!
mastermind-lost = Out of guesses.
mastermind-secret = The code was { $code }.
mastermind-hint =
    Hint: { $count ->
        [one] { $count } code still fits
       *[other] { $count } codes still fit
    }. Try { $code }.
mastermind-too-long = That is too long.
mastermind-wrong-count =
    That is { $count ->
        [one] { $count } color
       *[other] { $count } colors
    }.
mastermind-no-color = That holds something that is no color.
mastermind-no-code =
    A code is { $pegs ->
        [one] { $pegs } color
       *[other] { $pegs } colors
    } from { $colors } (or 1 to { $last }).
mastermind-repeat = You already guessed { $code }. Try another code.
wordmind-won = You found the word in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }!
wordmind-secret = The word was { $word }.
wordmind-hint = Hint: { $count ->
        [one] { $count } word still fits
       *[other] { $count } words still fit
    }. Try { $word }.
wordmind-wrong-length = A guess is a word of { $count } letters.
wordmind-no-word = That is not in my list of words.
wordmind-repeat = You already guessed { $word }. Try another word.
wordmind-must-keep = Hard mode: letter { $place } must be { $letter }.
wordmind-must-use = Hard mode: the guess must have { $letter }{ $count ->
        [one] {""}
       *[other] {" "}at least { $count } times
    }.
wordmind-bad-word = The word must have 4 to 7 letters, and nothing else.

## Boards. $who is a player's name, of any gender.

game-hangman = Hangman
game-mastermind = Mastermind
game-wordmind = Wordmind
# Someone else's ARM game, named after a console's game cartridge.
game-cartridge = cartridge
board-evil-hangman = Evil Hangman
board-super-mastermind = Super Mastermind
# In place of the name of someone who has been erased.
board-a-player = A player
board-and-more = and { $count } more
board-practice = Practice, for no points: very few words have that length
board-own-code = Your own code · private, no points
board-daily = Daily puzzle · { $day }
board-solo = Solo game
board-private = Private game
board-race = Race · private, no points
board-challenge = Challenge set by { $who }
board-challenge-by-nobody = Challenge set by a player
board-points = Points
board-challenge-points = Challenge points
# $points is one of the two above.
board-halved = { $points }, halved for a hint
board-players = Players
# $rank selects by ordinal rules. The result is $rank or $was in the next five.
board-ordinal =
    { $rank ->
        [one] { $rank }st
        [two] { $rank }nd
        [few] { $rank }rd
       *[other] { $rank }th
    }
board-rank-new = { $rank } in the channel
board-rank-so-far = { $rank } so far
board-rank-same = still { $rank }
board-rank-up = { $rank }, up from { $was }
board-rank-down = { $rank }, down from { $was }
board-streak = streak { $count }
board-streak-over = streak of { $count } ended
board-stopped = The program was stopped
board-gave-up = { $who } gave up
board-moved = This board has [moved down]({ $link }).
board-daily-moved = This daily has a newer board.
board-private-moved = This game has a newer board.
board-length =
    { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
board-clue = Clue: { $clue }
board-letters-guessed = Letters guessed: { $letters }
board-no-letters-guessed = Letters guessed: none yet
board-wrong-words = Wrong words: { $words }
board-lives-lost = Lives lost: { $lives }
board-no-lives-lost = Lives lost: none
board-found-letter = { $who } found { $letter }
board-found-word = { $who } found the word
board-missed = { $who } missed with { $guess }
board-took-letter-hint = { $who } took a hint: { $letter }
# Here and in the next, $who may be several names.
board-took-earlier-hint = { $who } took a hint earlier
board-took-hint = { $who } took a hint.
board-break-the-code =
    Break my code of { $pegs ->
        [one] { $pegs } color
       *[other] { $pegs } colors
    }, which may repeat:
board-hint-halves = A hint halves the points.
# Together these make "Guess 3 by Ann, 4 by Bob".
board-guessers = Guess { $guessers }
board-guesser = { $number } by { $who }
board-picking = { $who } is picking: { $pegs }
board-codes-left = Codes left after each guess: { $counts }
board-guesses-left =
    { $count ->
        [one] { $count } guess left
       *[other] { $count } guesses left
    }
board-keys = ● right ○ misplaced
board-hard = hard
board-find-the-word = Find my word of { $length } letters.
board-hard-rule = A guess must keep each ✅ in place, and use each 🔸.
board-in-word = In the word: { $letters }
board-untried = Untried: { $letters }
board-marks = ✅ right 🔸 elsewhere ⬛ absent
board-game-over = Game over
board-program-ended = The program has ended.
board-score = Score
board-scored = { $who } scored { $score }
board-latest-line = Latest line by { $who }
board-latest-key = Latest key by { $who }
board-latest-end = Input ended by { $who }
board-takes-keys = Typed keys are sent without Enter

## Read aloud in place of a picture.

alt-blank = blank
alt-lives-left =
    { $count ->
        [one] { $count } life left.
       *[other] { $count } lives left.
    }
alt-guess = { $code }: { $correct } in the right place, { $misplaced } in the wrong place.
alt-no-guesses = No guesses yet.
alt-absent = absent

## Counts that stand alone.

count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
count-guesses = { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
count-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

## Starting and ending. $command is what starts a game, as in /hangman.

play-just-begun = A new game has just begun. [Go to its board]({ $link }).
play-private = Only you see this. Guesses that you type in this channel come here, until you use the channel's board.
play-private-running = You have a private game running here already. Finish it, or end it with `/giveup`.
play-running = A game is already running here.
play-join-in = Join in, or end it with `/giveup`.
play-own-one = Play your own with `private:true`.
play-list-gone = That word list has been removed, so this game has the standard words.
play-over = That game is over.
play-over-move = That game is over, so your move was not made.
play-own-over = Your private game or daily is over, so your move was not made: { $text }
play-start-one = Start one with `{ $command }`.
play-give-up = Give up this game? It ends for everyone here.
play-give-up-daily = Give up this game? You get no second try at this puzzle.
play-give-up-private = Give up this game?
play-which-to-end = Which game do you want to give up?
play-daily-once = A daily gives no second try.
play-set-aside = The damaged game has been set aside. A new one can start.
play-cancelled = Cancelled.
play-given-up = You gave up the game.
race-title = Race: { $game }
race-open = Everyone gets the same secret, on a board that only they see. It ends { $endsAt }.
race-ends = The race ends { $endsAt }.
race-rules = The fewest guesses win, and then the earliest. No hints, and no points.
race-nobody = Nobody has joined.
race-over = The race is over.
race-secret = The secret was **{ $secret }**.
race-running = This race is still running.
race-in-the-way = You have a private game of this running here. Give it up, and join the race?
review-left = Possible secrets: { $before } → { $after }
review-found = Possible secrets: { $before } → found
review-scores = Skill **{ $skill }** · Luck **{ $luck }**
review-hint = The hint would have played { $hint }
review-average = On average
review-legend = Skill is 100 if a guess leaves as few secrets on average as the hint's. Luck is the share of secrets that would have left more.

## Daily puzzles. $day is a date.

daily-title = Daily { $game }
daily-played = You have played today's puzzle. A new one comes { $nextAt }.
daily-unfinished = You have not finished the puzzle of { $day }. It closes { $closesAt }.
daily-solved =
    { $who } solved it in { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }.
daily-unsolved = { $who } did not solve it.
daily-standing =
    Streak: { $streak ->
        [one] { $streak } day
       *[other] { $streak } days
    } · Rank { $rank } of { $players } so far
post-title = Daily puzzles · { $day }
post-solvers = Solved yesterday's { $game }
post-nobody = Nobody solved a puzzle yesterday.
post-streak =
    Server streak: { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
post-no-streak = Solve one today to start the server's streak.

## Rankings and records.

ranking-title = Leaderboard · { $category }
ranking-overall = Overall
ranking-challenges = Challenges
ranking-best-score = best score { $score }
ranking-today = Today
ranking-yesterday = Yesterday
ranking-all-time = All time
ranking-season = Season { $season }
ranking-last-season = Season { $season }, final
ranking-week = This week
ranking-month = This month
ranking-server = Whole server
ranking-channel = This channel
ranking-page = Page { $page } of { $pages }
ranking-left-out =
    { $count ->
        [one] { $count } damaged or newer record left out
       *[other] { $count } damaged or newer records left out
    }
ranking-own = { $who }'s rank
ranking-high-scores = Cartridge high scores
ranking-no-overall = There are no overall points here. Dailies, challenges and cartridges rank apart.
ranking-nobody = Nobody has points here yet.
ranking-nobody-then = Nobody had points here.
ranking-elsewhere = Nobody has points in this channel, but the whole server has a ranking.
ranking-channel-games-only = That is from channel games: dailies and challenges have rankings of their own.
stats-title = Stats
# $games is like "5 games".
stats-solved = { $games }, { $solved } solved
stats-streak = Streak { $streak }, best { $best }
stats-chart = Guesses to solve:
stats-legend = A win is a winning move. A streak is solved games in a row, or days for a daily.
stats-cartridges = Cartridges
stats-none = No finished games here yet.
stats-cartridges-count = A cartridge's game counts only if it reports a score.

## Proofs that a game was fair. A board's footer says Commitment and Result in every language.

proof-of-daily = This is the daily puzzle of { $day }.
proof-of-unfinished = You did not finish it, so this game gives up at once, which shows the secret.
proof-committed = The first board committed to `{ $commitment }`, a hash of the program and of this seed: `{ $seed }`
proof-took =
    The game took { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } and { $instructions ->
        [one] { $instructions } ARM instruction
       *[other] { $instructions } ARM instructions
    }. To run it again and check, save the file and run:
proof-file = The game's seed, moves, transcript and program

## Word lists.

# What a spreadsheet's header may call its columns, in small letters. A header in any language is obeyed.
list-word-headings = word, words, term, terms, answer, answers, phrase, phrases
list-clue-headings = clue, clues, definition, definitions, hint, hints, meaning, meanings, description, descriptions, question, questions, translation, translations
list-accepted =
    { $count ->
        [one] { $count } word accepted
       *[other] { $count } words accepted
    }
list-header = Line { $line } is a header, and is not played: { $text }
list-language = Language: { $language }
list-is-default = `/hangman` uses this list unless it is given a theme.
list-is-named = `/hangman theme:{ $name }` uses this list.
list-names = Named lists here: { $names }
list-none = This server has no word list. Add one with `/wordlist upload`.
list-no-default = This server has no default list.
list-no-such = This server has no list of that name.
list-removed = The list is removed. Running games finish on it.
list-accepted-file = The accepted words
list-skipped-file = The skipped entries, each after its line's number
# As in: 2 skipped, a duplicate: "cat" (line 3), "dog" (line 9)
list-skipped = { $count } skipped, { $reason }
list-example = "{ $text }" (line { $line })
skipped-duplicate = a duplicate
skipped-character = a character that cannot be played
skipped-script = not in the list's alphabet, which must be Latin, Cyrillic or Greek
skipped-rare = a rare letter, in an alphabet of over 42
skipped-short = shorter than 2 letters
skipped-long = longer than 60 characters
skipped-comment = a comment or a heading
skipped-header = the header again
skipped-section = a row with no clue
skipped-title = a title or a footer
skipped-column = in a column that is not used
skipped-phrase = more than one word
skipped-accent = a character that is no letter from A to Z
skipped-twenty = longer than 20 letters
list-where = Where are the words?
list-begins = This file can be read in several ways, so nothing is saved yet. Its rows:
list-would-deal = As it is set below, its words ({ $count }) would be:
list-left-out = Left out
list-numbers-dropped = The number before each entry, as in "{ $text }"
list-cancelled = Nothing was saved.
list-not-utf8 = The file is not UTF-8 text. Save it as UTF-8, which in Excel is "CSV UTF-8", and try again.
list-other-json = The file is JSON, but not a list of words such as `["apple", "banana"]`.
list-no-words = The file holds no word that can be played. Put one word or phrase on each line.
list-scrap =
    Most of the file would be skipped, leaving only { $count ->
        [one] { $count } word
       *[other] { $count } words
    }. Mend or remove those lines, and try again.
list-unchanged = Nothing has changed.

## Cartridges.

cartridge-added = **{ $title }** is ready. Anyone here can play it with `/play { $name }`.
cartridge-replaced = **{ $title }** is replaced, and `/play { $name }` starts the new version. Running games finish on the old one.
cartridge-prebuilt = It runs the zip's executable, **{ $executable }**. The sources beside it were not built.
cartridge-removed = The cartridge is removed. Running games finish on it.
cartridge-none = There are no cartridges here yet.
cartridge-by = uploaded by { $who }
cartridge-by-operator = from the bot's operator
cartridge-room = Uploaded: { $used } of { $most }
cartridge-storage = Uploads, word lists and running cartridges use { $used } of { $most } MiB
cartridge-other-running = **{ $running }** is running in this channel, which has room for one cartridge. End it for everyone, and play **{ $wanted }**?
cartridge-older-running = An older version of **{ $running }** is running in this channel. End it for everyone, and play the new one?
cartridge-private-running = Your private game of **{ $running }** is running in this channel. End it, and start **{ $wanted }**?
cartridge-played = { $who } played it.

## The debugger. Back, Step, Continue and Type are its buttons.

debugger-title = Debugger · { $game }
debugger-registers = Registers, in hex (* changed)
debugger-decimal = In decimal
debugger-memory = Memory at { $watched } ({ $address })
debugger-unmapped = Nothing is mapped there.
debugger-calls = Called from
debugger-terminal = Terminal
debugger-waiting = The program is waiting for input. Tap Type.
debugger-reads = The program reads "{ $text }" here. Step to go on, or Type something else.
debugger-reads-end = The program reads the end of its input here. Step to go on, or Type something else.
debugger-exits = The program exits here, with status { $status }.
debugger-go-back = Back shows what led to it.
debugger-at-breakpoint = At a breakpoint.
debugger-at-start = This is as far back as the run goes.
debugger-no-breakpoint-before = No breakpoint was passed before here. Set one, then run back.
debugger-unknown-place = This program has no such symbol, register or line. An address looks like `0x10074`.
debugger-not-code = There is no instruction there, so it can have no breakpoint.
debugger-too-many-breakpoints = A run can have { $most } breakpoints. Remove one first.
debugger-too-slow = The program used all of a turn's time without stopping. Step to see what it keeps doing.
debugger-position-lost = Armcade was updated, so this run is back at its start. Its input and breakpoints are kept.
debugger-now = Now
debugger-stack = Stack
debugger-floats = Floating-point registers that are not zero
debugger-no-floats = All are zero.
debugger-stops = The program stops here.
debugger-source-end = The end of { $file }
debugger-breakpoint-set = A breakpoint is set at { $place }. Continue runs to it.
debugger-last-write = This instruction wrote it last. Step to see it happen.
debugger-library-write = The C library wrote it last, after this instruction had entered it. Step to see it happen.
debugger-never-written = Nothing has written that since the start.
debugger-shared = { $who } has stopped **{ $game }** in the debugger. Open a copy of your own, at the same instruction.
debugger-tip-hangman = To watch it judge a guess, set a breakpoint at `take_guess` and Continue.
debugger-tip-mastermind = To watch it score a guess, set a breakpoint at `find_correct` and Continue.
debugger-tip-wordmind = To watch it mark a guess, set a breakpoint at `mark_guess` and Continue.

## /asm. The tools' own messages stay in English.

source-file = The source
source-output = The whole output
source-output-cut = This is the end of the output. The file `output.txt` has it from the start.
source-details = All that did not fit in the message
source-shared = { $who } ran this:
source-exited = Exit status { $status }
source-ran = It ran to its end.
source-stopped = It stopped at a branch to itself.
source-after-end = It ran on after its input had ended. At the end, scanf and getchar return -1, and read and fgets 0.
source-registers = Registers that your code wrote, and the flags
source-line = line { $line }
source-error = Error
source-note = Note
source-hint-immediate = That immediate does not fit in this instruction. Load it into a register first, as in `ldr r1, =0x12345` or `ldr x1, =0x12345`.
source-hint-global = The linker cannot see this label. Add a line with `.global` and its name, as in `.global main`.
source-hint-undefined = No label has that name. Check its spelling and its capitals, and whether it is in another file.
source-hint-no-main = There is no `main`. A program that calls the C library begins at a label `main:`, in small letters, and has a line `.global main`.
source-hint-local-label = A number with f after it needs a label of that number further down, and with b one further up. Add the label, or change the letter.
source-hint-unaligned = The data above this label leaves it at an address that is not aligned, so its code cannot run. Put `.balign 4` before the label, or move the data to `.data`.
source-hint-no-libc = Nothing in your file has that name, and this exercise is linked without the C library.
source-hint-operands = This instruction does not take those operands. Check how many there are, their order and size, and any shift or brackets.
source-hint-twice = Two files define that label. All the sources are linked into one program, so send each program by itself.
source-hint-label-twice = An earlier line has the same label. Each must be different, even in another function.
source-hint-far-label = This instruction reaches only a label that is defined in the same section. For any other, load its address first, as in `ldr r1, =name`.
source-hint-64-bit-register = Registers such as x0 and w0 belong to AArch64. This was assembled as 32-bit ARM, whose registers are r0 to r15.
source-hint-32-bit-register = Registers such as r0, and push, pop and bx, belong to 32-bit ARM. This was assembled as AArch64, whose registers are x0 to x30 and w0 to w30.
source-hint-only-32-bit = On AArch64 only a branch can have a condition on its name. Branch around the instruction, or use `csel`.
source-hint-only-64-bit = That is how AArch64 writes it, and this was assembled as 32-bit ARM. There, `bx lr` returns, and `cmp` with a condition such as `beq` or `moveq` decides.
source-hint-narrow-address = An address has 64 bits, so use x registers between the brackets.
source-hint-comment = In GNU assembly a comment begins with `//`, or on 32-bit ARM also with `@`. A semicolon begins another instruction.
source-hint-semicolon = `;` starts no comment here, so what follows it is assembled too. A comment begins with `//`.
source-hint-file = A source can include only the files that come with it: in its zip, or in a terminal in its own folder and below.
source-hint-instruction = There is no such instruction: check its spelling. A label needs a colon after it.
source-hint-directive = There is no such directive: check its spelling.
source-hint-address = A number needs `#` before it. For a label's address, write `ldr r0, =name`.
source-dialect-keil = This looks like Keil's dialect (armasm), and Armcade takes GNU assembly. Write `.text` for AREA, `.global` for EXPORT, `.word` for DCD, a colon after each label, and `@` before a comment.
source-dialect-armsim = This looks like a program for ARMSim, whose swi codes Linux does not have. Linux takes a call's number in r7 and then svc 0, and a comment begins with `@`.
source-dialect-apple = This looks like assembly for a Mac, and Armcade runs Linux. Write `ldr x0, =name` for `@PAGE` and `@PAGEOFF`, and no underscore before main or printf.
source-dialect-x86 = This looks like x86 assembly, and Armcade runs ARM.
source-dialect-c = This looks like C, and Armcade builds only assembly. A C program that you have compiled for ARM can be a cartridge.
source-too-long = A source file may have at most { $most } KiB.
source-too-many = A zip may have at most { $most } source files.
source-several = Several files have { $name }, and a program can take only one:
source-bad-zip = The zip cannot be unpacked:
source-fault-no-function = There is no label { $name }. The exercise asks for a function of that name, as in its starter file.
source-fault-supplied = The exercise supplies { $name }. Take your own out, so that the supplied one is called.
source-fault-not-text = This is not a text file in UTF-8. Save the source as UTF-8. An executable or a zip goes to `/cartridge upload`.
source-fault-rich-text = This is a rich-text (RTF) document. Save the source as plain text in UTF-8. In TextEdit, choose Format, then Make Plain Text.
source-fault-over-limit = Building this went past a limit on time, memory or size. Look for a huge `.rept` or `.space`. A large empty array belongs in `.bss`.
source-fault-no-code = There is no instruction to run. Code belongs after a line with `.text`.
source-fault-no-source = There is no assembly in it. A source's name ends in `.s`, `.S` or `.asm`.
source-fault-no-entry = A cartridge needs a label `_start` or main to begin at. `/asm` runs a few instructions with neither.
source-fault-bad-name = A file in the zip has a name that is too long, or that a folder has too. Rename it.
source-no-tools = The tools for this are not installed. They are in the Debian packages { $packages }.
source-unloadable = It was built, but cannot be run:
source-warning = Warning: { $place }: { $cause }
source-warning-sp-access = sp is not aligned to 16 bytes here, so a real board gives a bus error. Move sp in multiples of 16.
source-warning-misaligned = the address { $detail } is not aligned to 4 bytes, so a real board gives a bus error. Put `.balign 4` before the data.
source-warning-sp-call = sp is not aligned to { $detail } bytes at this call, so the function may crash, or printf print a double wrongly. Push an even number of registers.
source-warning-sp-below = this uses memory below sp, which a signal handler may overwrite at any moment on a real board. Lower sp first, and raise it last.
source-warning-upper-bits = { $detail } has 32 bits, but this uses all 64. A caller may leave anything in the upper half. Use the w register, or extend it with `uxtw` or `sxtw`.
source-warning-clobbered = this function returns with { $detail } changed, which a caller such as C code may count on. Save and restore callee-saved registers.
source-warning-sp-changed = this function returns with sp changed by { $detail } bytes. Its pushes and pops do not match.
source-warning-lost-lr = this call overwrites lr (x30), so the function that makes it cannot return. Save lr before the call, and restore it after.
source-warning-wrong-set = this runs in the wrong instruction set, ARM for Thumb or the reverse. Put `.thumb_func` before a Thumb function's label.
source-warning-runs-off = the program runs on after this instruction, into bytes that are not your code. Return, exit or branch here.
source-warning-not-exit = this system call is not exit, and no code follows it. For exit, `mov r7, #1` comes before it on ARM, and `mov x8, #93` on AArch64.
source-warning-start-returns = nothing called `_start`, so it cannot return. End it with the exit call: `mov r7, #1` on ARM or `mov x8, #93` on AArch64, and then `svc 0`.

## Crash reports. They stand in a code block, so they have no Markdown.

crash-fault-past-code = Segmentation fault: the program ran past the end of its code, to { $at }.
crash-fault-stack-jump = Segmentation fault: jump to { $at }, on the stack.
crash-fault-data-jump = Segmentation fault: jump to { $at }, which is data.
crash-fault-unmapped-jump = Segmentation fault: jump to unmapped address { $at }.
crash-fault-read-only = Segmentation fault: write to read-only address { $at }.
crash-fault-unmapped-read = Segmentation fault: read from unmapped address { $at }.
crash-fault-unmapped-write = Segmentation fault: write to unmapped address { $at }.
crash-fault-overflow-read = Stack overflow: read from { $at }, past the stack's limit of { $limit } MiB.
crash-fault-overflow-write = Stack overflow: write to { $at }, past the stack's limit of { $limit } MiB.
crash-fault-illegal = Illegal instruction: the processor met something that it cannot run.
crash-fault-breakpoint = Breakpoint: the program ran a bkpt instruction.
crash-fault-misaligned = Bus error: an address was not aligned.
crash-fault-abort = Aborted: the program called abort, failed an assertion or damaged its heap or stack.
crash-fault-division = Arithmetic exception: the program divided by zero.
crash-fault-signal = The program sent itself signal { $number }.
crash-fault-simulator-call = Unknown system call: swi 0x{ $number } is for a simulator such as ARMSim. Linux takes the call's number in r7, then svc 0.
crash-fault-instructions = The program had not finished at its limit of { $limit } instructions a turn without asking for input.
crash-fault-case-instructions = The program had not finished at its limit of { $limit } instructions.
crash-fault-seconds = The program had not finished at its limit of { $limit } seconds of processor time a turn without asking for input.
crash-fault-output = The program went past its limit of { $limit } bytes of output a turn.
crash-fault-memory = The program went past its limit of { $limit } bytes of memory.
crash-fault-mappings = The program went past its limit of { $limit } memory mappings.
crash-fault-too-large-to-save = The program's memory and files compress to over { $limit } bytes, which is the most that it can keep between moves.
crash-cause-endless-loop = It is in a loop that never ends: no branch leads out of it.
crash-cause-recursion = A recursion went too deep. Does it ever reach its base case?
crash-cause-lost-lr = { $name } makes a call at { $call } without saving lr, so it cannot return. Save lr before its first call, and restore it after its last.
crash-cause-privileged = System registers and processor modes are the kernel's, so if this line uses one, take it out. Otherwise this processor does not have the instruction.
crash-cause-data = These bytes are data among the code. Data belongs in .data.
crash-guess-exit = End it with exit: { $call }.
crash-guess-stack = Was lr saved before a bl, and do the pushes and pops match? Code on the stack never runs here.
crash-guess-data = Code belongs in .text, so put .text before that label.
crash-guess-jump = Do the pushes and pops match?
crash-guess-arguments = That was in the C library, so check the addresses that the call was given.
crash-guess-loop = Either a loop's way out is never taken, or the work needs more than that.
crash-advice-read-only = Variables belong in .data or .bss.
crash-advice-null = Is a value being used as a pointer?
crash-advice-device = This is Linux, with no board's devices in memory.
crash-advice-engine = Newer instructions need the native engine (libunicorn2).
crash-remedy = In the operator's folder, a cartridge.json can raise limits.{ $limit }.
crash-was-here = It was here:
crash-last-own = Your last instruction was { $place }
crash-callers = Probably called from { $calls }
crash-more-calls = { $count } more calls
crash-registers = Registers

## Labs. Par is the figure of the reference solution, as in golf.

verdict-passed = Passed
verdict-handed = Handed in
verdict-wrong = Wrong answer
verdict-crashed = Crashed
verdict-slow = Too slow
verdict-convention = Broke the calling convention
verdict-forbidden = Not allowed
verdict-unassembled = Did not assemble
lab-title = The ARM course
lab-progress = Passed: { $passed } of { $count }.
lab-next = Next: **{ $title }**
lab-all-passed = That is all of them. Now try to beat par, or the other architecture.
lab-owed = is still to hand in: see `/assignment list`.
lab-managers-read = This server's managers and assistants can read what you hand in.
lab-examples = Examples
lab-rubric = A person marks: { $items }
lab-afterwards = afterwards, { $name }
lab-how-to-submit = Type your solution under Submit, or send a file with `/lab exercise:{ $name } file:`
lab-part-input = input
lab-part-output = prints
lab-part-printed = your functions print
lab-part-dialog = one way to do it
lab-part-result = returns
lab-part-status = exits with
lab-part-calls = calls
lab-nothing = (nothing)
lab-given = The smallest failing case found:
lab-earlier = It fails only when it is called a second time. Does a variable keep its value from the call before? That call was:
lab-expected = Expected:
lab-came = Yours:
lab-dialog = The judge played your program:
lab-checker-says = What is wrong:
lab-checker-failed = Your solution is stored, and counts from when it arrived. The exercise's checker failed, which is not your fault. Tell your teacher: it is judged when they have mended this.
lab-too-alike = Each run was right, but they were too much alike: at least { $count } must differ. Is the secret drawn anew each time? Seed it from the clock, or use getrandom.
lab-forbidden = This exercise does not allow { $name }.
lab-in-function = In a call of { $name }:
lab-in-group = In the group **{ $name }**:
lab-secret-group = It fails in the group **{ $name }**, whose cases are secret.
lab-score = Points: { $score } of { $of }
lab-points = { $score } of { $of }
lab-unused = Kept, but not used: { $names }
lab-builds = It builds.
lab-does-not-build = ⚠️ It does not build, so it cannot be played.
lab-example = Example { $number }:
lab-example-crashed = ⚠️ It crashed or did not finish on example { $number }.
lab-still-waiting = It was still waiting for input.
lab-other-starter = To write AArch64, begin from its own starter: tap Start in AArch64.
lab-choose-file = Choose the file to judge
lab-differs-at = The output first differs at line { $line }.
lab-differs-in-words = Expected: { $expected }. Yours: { $came }.
lab-differs-unseen = The difference may be hard to see. At character { $column }, expected: { $expected }. Yours: { $came }.
lab-differs-at-index = { $name } first differs at index { $index }.
lab-differs-at-call = The calls first differ at number { $call }.
lab-too-slow = It had not finished after the instructions that this case allows ({ $limit }). Does a loop never end?
lab-too-slow-in-all = Each case ended, but together they took more instructions than are allowed ({ $limit }).
lab-breach-registers = Not saved: { $names }. The caller still needs what was there. Save a register on the stack before you use it, and restore it before you return.
lab-breach-sp = It returned with { $names } changed. Take off the stack all that you put on it.
lab-breach-stack = It wrote above { $names }, on its caller's part of the stack. Make room first, by lowering { $names }.
lab-breach-no-return = { $names } did not return to its caller. A function must return, and not end the program.
lab-breach-no-return-instruction = { $names } ran past its last instruction. End it with `bx lr`, or on AArch64 with `ret`. If that is there, is it below a line with .data or .bss? Those belong at the very end.
lab-breach-no-exit = The program ran past its last instruction, and neither returned nor exited. Is its end below a line with .data or .bss? Those belong at the very end.
lab-breach-constant = It changed { $names }, which must be left as it was.
lab-breach-outside = It wrote before the start of { $names }.
lab-breach-past-end = It went past the end of { $names }.
lab-breach-cut-pointer = It kept only the lower 32 bits of the pointer { $names }. On a real board that address is above 4 GiB, so this is a segmentation fault. Keep pointers in x registers, not w.
lab-mistake = The answer is right, but see { $place }: { $cause }
lab-figure-instructions = Instructions run: { $count } (par { $par })
lab-figure-bytes = Bytes: { $count } (par { $par })
lab-unranked-libc = Not ranked: it calls libc, whose instructions are not counted, and the reference solution does not.
lab-unranked-uneven = Not ranked: against par, it is far slower on the random cases than on the fixed ones that are counted.
lab-waiting = Your solution is stored, and counts from when it arrived. It has no verdict yet, and the bot will keep trying. There is no need to send it again.
lab-judging = Your solution is stored, and counts from when it arrived. Its verdict will appear here. There is no need to send it again.
lab-waiting-for-tools = Your solution is stored, and counts from when it arrived. It will be judged once the bot has the tools for it.
lab-repeated = You first sent this { $sentAt }. It counts once, from then.
lab-not-text = This is neither a zip nor a text file in UTF-8. Save the source as UTF-8, and send it again.
lab-too-large = A hand-in may have at most { $most } MiB. Leave out executables and large pictures, and send it again.
lab-outside-server = Work outside a server counts for no assignment. To hand it in, send it in your course's server.
lab-judged-again = An exercise or the judge has changed, so your work was judged again. These verdicts are new:
lab-changed = `{ $name }`, sent { $sentAt }: { $was } → **{ $now }**
lab-assignment = Assignment
lab-handed-in = Handed in to **{ $name }** on time.
lab-handed-in-late = Handed in to **{ $name }**, and marked late.
lab-closed = **{ $name }** has closed, so this is not handed in to it. A teacher can give you more time.
lab-unassigned = No assignment had this exercise, so no teacher sees this. Send it again once one does.
lab-not-handed-in = Not handed in
lab-playing = This game runs your own { $names }. Only you can see it.
lab-playing-whole = This is your own { $names }. The bot has typed its first line unseen, so go straight to guessing.
lab-playing-other = Your private game of **{ $running }** is running in this channel. End it, and play your latest pass of **{ $wanted }**?
lab-ranked-by-instructions = The fewest instructions run, over the fixed cases. Par is the reference solution's.
lab-ranked-by-bytes = The fewest bytes of code and data. Par is the reference solution's.
lab-par = { $architecture } · par { $par }
lab-nobody = Nobody here.
lab-exercise-added = `{ $name }` is now in this server's `/lab`.
lab-exercise-replaced = `{ $name }` is replaced. Its cases and code are the same, so its verdicts and rankings stand.
lab-exercise-changed = `{ $name }` is replaced, and its submissions are being judged again. `/assignment results` says how many still wait. Students whose verdict changes are told at their next `/lab`.
lab-no-random = ⚠️ It has no random cases. A student is shown each case that fails, and can pass by copying those answers one by one. To prevent that, add `random` to exercise.json.
lab-is-open = It has no `arm.s` or `aarch64.s`, so it is open: it takes any hand-in, and a person marks it with `/assignment review`.
lab-exercise-remove = Remove `{ $name }` and its rankings? It cannot be undone. Students' submissions that are erased with it: { $count }.
lab-exercise-removed = The exercise is removed, with its submissions and rankings.
lab-storage = This server uses { $used } of its { $most } MiB of storage, and students' work is { $students } MiB of that.
lab-storage-low = When it is full, nobody can hand anything in. To make room, use `/assignment remove` on what you have marked, and then the button. That erases every student's submissions but their hand-ins and their best and latest passes. `/cartridge remove` and `/wordlist remove` free the rest.
lab-tries-erased = The practice tries are erased.
assignment-title = Assignments
assignment-none = This server has no assignments. A manager can set one with `/assignment create`.
assignment-created = New assignment: { $name }
assignment-extended = More time for { $name }
assignment-changed = Changed: { $name }
assignment-due = Due { $time } ({ $zone }), { $dueAt }
assignment-penalty = Each day begun after that costs { $penalty }%.
assignment-closes = Nothing is taken after { $time }.
assignment-own-time = { $student } has more time for **{ $name }**, and sees that in `/assignment list`.
assignment-class-time = { $student } has the class's due time for **{ $name }** again.
assignment-overdue = That time has passed, so whatever is handed in from now on is late. Nothing is set yet. If you meant another date, send the command again.
assignment-how = Hand each exercise in with `/lab`, even one that you passed before it was set. Your best counts, or your latest where only a person marks.
assignment-marks = ✅ done · 🕒 done late · ❌ not passed · ⏳ waiting
assignment-results = Results of **{ $name }**. Students who have handed something in: { $students }. Times are in { $zone }.
assignment-waiting = Hand-ins that still wait to be judged, so their rows may change: { $count }.
assignment-unmarked = Hand-ins that a person has yet to mark: { $count }. Points that are not known are left blank.
assignment-withdrawn = Students who withdrew their hand-ins with `/forget`, and are not listed: { $count }.
assignment-returned = ⚠️ Students who erased their hand-ins and marks with `/forget`, and have handed in again: { $count }, including { $names }.
assignment-unreadable = ⚠️ Students whose stored work is damaged, so that a hand-in may be missing: { $count }, including { $names }. Ask them to send it again.
assignment-part = This is part { $number } of { $count } of the files. Unpack them all in one folder.
assignment-remove = Remove this assignment? Its hand-ins ({ $count }) and marks are erased with it, so save these files first.
assignment-removed = The assignment is removed.
assignment-sheet = A row for each student and exercise
assignment-sources = The students' hand-ins and transcripts
assignment-publish = Students whose work is not all marked or judged yet: { $count }. Publishing cannot be undone, and each later mark shows at once.
assignment-published = The marks for **{ $name }** are out. Each of you sees only your own, here or in `/assignment list`.
mark-worth = Points: { $of }
mark-total = Total: { $points }
mark-incomplete = … of { $of }
mark-unmarked = to be marked, out of { $of }
mark-waiting = being judged, out of { $of }
mark-unreadable = unreadable, out of { $of }
mark-judge-only = { $score } of { $of } from the judge, and a person marks { $rest } more
mark-nothing = Nothing is handed in.
mark-counts = The hand-in of { $time } counts.
mark-judge = The judge: { $score } of { $of }
mark-rubric = The rubric: { $score } of { $of }, by { $names }
mark-late = Days late: { $days }
mark-penalty = Days late: { $days }, which costs { $penalty }%
mark-override = { $name } set the points to { $score }.
mark-someone = A marker
mark-own-newer = You have handed in again since this was marked. The earlier mark is kept, and your markers are shown the new hand-in.
mark-rounding = Each exercise is rounded to hundredths, and a half goes up.
mark-unpublished = Until the marks are published, you see only the judge's points.
review-counts = Students: { $count }. Still to mark: { $left }.
review-signs = ✏️ to mark · 🆕 handed in again · ⏳ waiting · ✅ done
review-published = The marks are published, so students see each change at once.
review-unpublished = Students see no mark until `/assignment publish`.
review-hand-in = Hand-in { $number } of { $count }
review-has-mark = marked
review-extended = Their own due time: { $time }
review-newer = They have handed in again since the mark.
review-earlier = Hand-in { $number } was marked, and came to { $score }.
review-other-counts = Hand-in { $number } is the one that counts.
review-waiting = It has no verdict yet.
review-unreadable = The stored hand-in is damaged. Ask them to send it again.
review-too-large = The file was too large, so only the attempt is kept.
review-replaced = This takes the place of an earlier mark:

## Managing a server.

settings-title = Settings
settings-on = on
settings-off = off
settings-language = Of public messages and the standard words. Private messages follow each player's Discord language.
settings-timezone = Today is { $day }, and it ends { $endsAt }.
settings-crowd-limit = While a game's starter is playing, nobody else may spend over half of its lives or guesses, or the last.
settings-word-filter = Shows a wrong word only if it is in a word list, and refuses offensive secrets.
settings-uploaders = Who may `/cartridge upload`, beside the managers.
settings-assistants = Who may review, mark, extend and get results with `/assignment`, beside the managers.
settings-managers-only = managers only
settings-daily-channel = Choose one, and each day the bot posts yesterday's solvers and the new puzzles there.
settings-daily-hour = When the daily post is made, in the time zone above.
settings-post-next = The next post comes { $nextAt }.
settings-post-idle = Paused after { $days } days in which nobody played. It starts again when somebody plays a `/daily`.
settings-post-forbidden = Discord refused the post for lack of permission. The bot needs View Channel, Send Messages and Embed Links there.
settings-post-gone = Discord cannot find that channel. It may have been deleted.
settings-post-rejected = Discord refused the post. The cause is in the bot's log.
settings-post-retry = The bot tries again { $nextAt }.
settings-post-stopped = The posts have stopped. Set `daily-channel` again to restart them.
settings-clocks-title = The time zone changes these due times
settings-clocks = Each is still due at the same moment, which is another time on the new zone's clocks. Keeping the old clock times moves the deadlines, and may change who was late.
settings-clocks-kept = These are due at their old clock times again, now in { $zone }. Students see that in `/assignment list`.
settings-clocks-left = No deadline has moved.
settings-clocks-gone = That question was already answered, or its times have changed since. This tap moved no deadline.
settings-repaired = The settings were damaged, and are repaired
settings-lost-nothing = No option or ban was lost.
settings-lost-options = These could not be read, and were given their defaults: { $options }. Set any that you had changed.
settings-lost-season = The season could not be read, and went back to the first. No score was erased, and `/moderate new-season` moves on by one.
settings-lost-bans = The list of bans could not be read whole. Bans that stand: { $count }. Any other was lost, so give it again with `/moderate ban`.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-embed-links = Embed Links
settings-banned =
    { $count ->
        [one] { $count } banned player
       *[other] { $count } banned players
    }
moderate-banned = { $who } is banned from games here, and their rows are hidden.
moderate-banned-already = { $who } is banned already.
moderate-unbanned = { $who } may play again, and their rows are back.
moderate-not-banned = { $who } is not banned.
moderate-end-season = End season { $season }? Its final standings are posted here, and the rankings start afresh. It stays viewable as the last season until the next one ends. `/stats` keeps its wins and streaks.
moderate-season-over = Season { $season } is over, and these are its final standings. A new season begins now.
forget-in-server = Erase your name, scores, streaks, daily puzzles, private games and lab work, with what you have handed in, in this server? It cannot be undone, and gives no second try at today's puzzle.
forget-in-dm = Erase your name, scores, streaks, daily puzzles, private games and lab work, with what you have handed in, in this DM? It cannot be undone, and gives no second try at today's puzzle.
forget-withdraws = ⚠️ This withdraws what you have handed in, and your teachers will have no result for it:
forget-cancelled = Nothing was erased.
forget-done = Your name and scores here have been erased.
forget-partly = Your record was damaged, so some of your scores could not be found. Ask the bot's operator to run `armcade forget { $user }`.

## /help. Each is at most 1,024 characters.

help-about = Each game is an ARM assembly program on its own emulated processor. Everyone in a channel plays the same game, which waits 30 days for the next move. Start with `solo:true` to keep the moves to yourself, or with `private:true` for a game that only you see.
help-hangman = Find the word or phrase before seven misses spell HANGMAN. `/hangman` starts, with a `length`, a `theme`, a `language` or `evil:true`, where the word keeps dodging. Tap letters, or `/guess` a letter or the word. Each letter that you uncover is 1 point.
help-mastermind = Break a code of colors before the guesses run out. `/mastermind start`, with `size:super` for a harder code. Then tap colors, or `/mastermind guess R Y W G`. A guess is worth 2 for each right place and 1 for each wrong place, and you earn what it adds to the best so far.
help-wordmind = Find a word in six guesses. Each letter is marked as right, elsewhere in the word, or absent. `/wordmind start`, with a `length`, a `language` or `hard:true`. Then tap Guess, or `/guess` a word. Points are as in Mastermind.
help-points = The winning move adds { $bonus }. A hint halves everyone's points for that game, and speed never counts. Challenges have a leaderboard of their own. A solved daily earns { $daily } for each life left, or for each unused guess and the winning one.
help-more = More
help-commands =
    `/daily` today's puzzle, played in private
    `/challenge` set a word or code for the others
    `/race` the same secret for everyone, against the clock
    `/play` and `/type` a cartridge: someone else's ARM game
    `/cartridge` list them, or upload your own
    `/asm` write ARM assembly, and run it
    `/lab` a course in ARM that judges your code; `/assignment` what is due
    `/debug` step through any game's ARM code, and back
    `/giveup` for the starter or a moderator, or anyone after { $minutes } idle minutes
    `/leaderboard` and `/stats` rankings and records
    `/wordlist`, `/settings` and `/moderate` for this server's managers
    `/forget` erase your name and scores here

## Refusals. Each names the cause and says what to do. The starter is whoever began the game.

refusal-no-server-list = There is no word list here. A server's manager can `/wordlist upload` one.
refusal-no-theme = There is no such theme or list here. Pick one of the suggestions.
refusal-theme-language = That theme or list is in another language. Leave out `theme` or `language`.
refusal-evil-list-too-long = That list has too many words for Evil Hangman, which reads them all at every guess. Choose a rarer `length` or a shorter list, or leave out `evil`.
refusal-no-cartridges = No cartridges are installed. The bot's operator can add some with `ARMCADE_CARTRIDGES`.
refusal-no-cartridge-to-play = There is no such cartridge. Pick one of the suggestions of `/play`.
refusal-no-cartridge = There is no such cartridge. Pick one of the suggestions.
refusal-not-running = No { $game } is running here.
refusal-none-running = No game is running here. Start one with `/hangman`, or see `/help`.
refusal-no-such-game = There is no such game. `/help` lists them.
refusal-just-won = { $who } just won this { $game }, so your move was not made.
refusal-just-given-up = { $who } just gave up this { $game }, so your move was not made.
refusal-just-ended = This { $game } has just ended, so your move was not made.
refusal-move-gone = That move is no longer waiting: it was sent already, or has expired. You can type it again.
refusal-already-running = { $game } is already running here. Finish it or `/giveup`, then set your challenge.
refusal-typed-hint = That is no guess. For a hint, use Hint on the board.
refusal-typed-give-up = That is no guess. To end the game, use `/giveup`.
refusal-own-challenge = You set this challenge, so the guesses and hints are for the others.
refusal-offensive-secret = The word filter takes "{ $word }" for an offensive word. Choose another secret.
refusal-challenge-alone = A challenge needs someone else to guess. Set it in a server.
refusal-race-alone = A race needs others to race. Start it in a server or a group.
refusal-race-over = That race is over. `/race` starts another.
refusal-race-full = A race may have { $most } racers. Start another in a different channel.
refusal-raced = You have had your try at this race. Join the next one.
refusal-race-sealed = That stays sealed until the race's time is up. Try again { $opensAt }.
refusal-hint-in-race = A race has no hints. Make a guess.
refusal-no-review = Only a game that is over and still on record can be reviewed. For a daily, finish your own first.
refusal-solo = This is a solo game, so only its starter may move. You can play your own, in private.
refusal-repeated = Someone has already guessed { $guess }. Try something else.
refusal-banned = You are banned from games in this server. Its managers can undo that.
refusal-stats-hidden = That player's stats are hidden in this server. Its managers can show them again.
refusal-share-of-hangman =
    You have spent { $share ->
        [one] { $share } life
       *[other] { $share } lives
    }, which is your share of this game.
refusal-share-of-mastermind =
    You have spent { $share ->
        [one] { $share } guess
       *[other] { $share } guesses
    }, which is your share of this game.
refusal-share-of-wordmind = { refusal-share-of-mastermind }
refusal-last-of-hangman = The last life is the starter's.
refusal-last-of-mastermind = The last guess is the starter's.
refusal-last-of-wordmind = { refusal-last-of-mastermind }
refusal-go-on = You may go on { $againAt }, unless the starter moves before then.
refusal-second-hint = The last move was a hint already. You may take another after a guess.
refusal-second-hint-until = The last move was a hint already. You may take another after a guess, or { $againAt } if the starter stays away.
refusal-nothing-picked = You have picked nothing yet. Tap your colors, then Guess.
refusal-all-picked = You have all your colors. Tap Guess, or Undo.
refusal-too-many-pickers = { $most } players are picking already, which is all that the board holds. Use Type for your guess.
refusal-not-your-game = Only this game's starter or a moderator can end it now. Anyone can { $idleAt }, if nobody plays before then.
refusal-not-your-challenge = Only this game's setter or a moderator can end it now. Anyone can { $idleAt }, if nobody plays before then.
refusal-daily-closed = That daily puzzle has closed. `/daily` has today's.
refusal-daily-withdrawn = You have had today's puzzle already. A new one comes { $nextAt }.
refusal-daily-lost = Today's puzzle is lost from the bot's store. A new one comes { $nextAt }.
refusal-daily-unfinished = You have no finished puzzle from { $day } on record.
refusal-nothing-to-share = That game is no longer on record, so it cannot be shared.
refusal-just-shared = You shared something a moment ago. You can share again { $againAt }.
refusal-too-many-games = You have started as many games as one player may in a day. Join someone else's, or try again { $againAt }.
refusal-no-proof = There is no proof of that game. Proofs are kept for 30 days after the end.
refusal-no-earlier-daily = No earlier puzzle is on record here. Proofs are kept for 30 days.
refusal-proof-sealed = The proof would give the daily puzzle away. It opens { $opensAt }, here and on that day's ranking.
refusal-ranked-by-day = Only daily puzzles are ranked by the day. Choose one as the `game`.
refusal-too-many-bans = A server can ban { $most } players, and this one has. Unban someone first.
refusal-season-over = That season has been ended already. `/leaderboard period:last season` has its standings.
refusal-no-last-season = This is the first season. A manager can end it with `/moderate new-season`.
refusal-not-in-server = That belongs to servers. Use it in one that you manage.
refusal-needs-bot = That needs the bot itself in this server. A manager can invite it.
refusal-not-manager = That needs the Manage Server permission. Ask someone who has it.
refusal-not-marker = That is for this server's managers and assistants. A manager can name the assistants' role in `/settings`.
refusal-everyone-assists = Then every student could read and mark the others' work. Choose a role that only your assistants have.
refusal-own-mark = An assistant cannot mark their own work, or extend their own time. Ask another marker.
refusal-overtaken = ⚠️ Another marker or a new rubric has changed this page, so nothing was saved. This is how it stands now.
refusal-hand-in-gone = That hand-in is no longer in the assignment. `/assignment review` shows those that are.
refusal-nothing-handed-in = That student has nothing in this assignment. `/assignment mark` can still give them points.
refusal-bad-points = Give a number from 0 to { $most }, which is what this exercise is worth.
refusal-empty-mark = Give `points:`, a `comment:` or both. To go back to the computed points, use the button in `/assignment review`.
refusal-bad-worth = Write an exercise's points after a colon, as in `gcd:7.5`. They may be from 0 to { $most }.
refusal-closes-early = It would close before it is due. Give a later `closes:`, or `closes:never`.
refusal-no-extension = That is no later than the class's due time, so it would give no more time.
refusal-too-many-extensions = An assignment may have { $most } extensions. Move its due time with `/assignment edit`.
refusal-published = Those marks are already published.
refusal-not-yours-to-share = This is a student's work, so it cannot be shared.
refusal-open-unranked = A person marks that exercise, so it has no ranking.
refusal-cannot-post = The bot cannot post in { $channel }, so nothing has changed. Give it these permissions there, or choose another channel: { $missing }
refusal-no-zone = There is no such time zone, so nothing has changed. Type the English name of a large city near you, and pick a suggestion such as `Europe/Paris`.
refusal-zone-abbreviation = An abbreviation may fit several time zones, so nothing has changed. Give yours by its city, such as { $zones }.
refusal-no-language = There is no such language, so nothing has changed. Give its two-letter code, such as `sv` or `pl`, or pick a suggestion.
refusal-list-too-long = That file is over 1 MB. Upload a shorter list.
refusal-bad-list-name = A list's name is up to { $most } letters, digits, spaces and hyphens.
refusal-list-name-taken = `{ $name }` is one of the bot's own themes. Give your list another name.
refusal-too-many-lists = A server can have { $most } named lists. Replace one, or `/wordlist remove` it first: { $names }
refusal-upload-gone = That upload is no longer waiting. It was saved, cancelled or followed by another, or it expired. `/wordlist show` has what is saved.
refusal-turn-stopped = The game was given up while your move was running, so the move was not made.
refusal-start-stopped = The cartridge was stopped before its first screen.
refusal-uploads-off = Uploading cartridges is turned off. The bot's operator can allow it with `ARMCADE_UPLOADS=on`.
refusal-not-uploader = Uploading needs the Manage Server permission, or the role that a manager names in `/settings uploaders`.
refusal-bad-cartridge-name = A cartridge's name is up to 32 letters, digits, spaces, dots and dashes. Give it a `name`.
refusal-no-upload = This server has uploaded no cartridge of that name. `/cartridge list` shows them.
refusal-too-many-cartridges = A server can upload { $most } cartridges, and this one has. Replace one, or `/cartridge remove` it first.
refusal-over-quota = That would take this server past its { $most } MiB of storage, so nothing has changed. A manager can make room with `/cartridge remove`, `/wordlist remove`, `/assignment remove` or `/giveup`, and see the use in `/cartridge list`.
refusal-cartridge-too-big = That file is over 8 MiB. Upload only the executable and the files that it reads.
refusal-not-your-cartridge = `{ $name }` is someone else's, so only they or a manager may change it. To upload your own, give it another `name`.
refusal-cartridge-name-taken = The bot's operator has a cartridge called `{ $name }`. Give yours another `name`.
refusal-cartridge-unusable = That cannot be played as a cartridge:
refusal-not-debuggable = A debugger would show this cartridge's code and files, and its author has not allowed that. They can upload it with `debug:true`, or put `"debug": true` in its manifest.
refusal-nothing-to-debug = That game is no longer on record. `/debug` opens a fresh copy.
refusal-run-gone = That debugging run is over: one lasts for a day after its last tap, and only your latest { $most } are kept. `/debug` opens a new one.
refusal-share-gone = That shared run is over: one lasts for a week, unless its player has been erased.
refusal-too-many-shares = You have as many shared runs as one player may keep here. Each lasts for a week, and then makes room.
refusal-debugging-closed = That cartridge has been removed or closed to debugging, so this run is over.
refusal-another-author = `{ $name }` was uploaded by { $who }. Replace it? You would then be its author, and they could no longer change it.
refusal-sources-or-executable = The zip has assembly sources, and also something already built, which may be older: **{ $executables }**. Which should be played?
refusal-replacing-gone = That upload is no longer waiting. Upload the file again.
refusal-lab-off = Assembling source is turned off. The bot's operator can allow it with `ARMCADE_LAB=on`.
refusal-no-jail = Uploaded programs cannot run, because the bot's host has no jail for them. Nothing is lost. `armcade doctor` tells the operator what to do.
refusal-lab-unavailable = `ARMCADE_LAB` is on, but the bot's host lacks the assembler or a jail for it. `armcade doctor` tells the operator what to install.
refusal-no-exercise = There is no exercise { $name }. `/lab` lists them.
refusal-which-exercise = Say which exercise the file is for, with `exercise:`.
refusal-which-file = Attach what you hand in, with `file:`.
refusal-file-lost = That hand-in's file is damaged in the store. It must be sent again.
refusal-submission-gone = That submission is no longer kept. Your latest { $most } for each exercise are: open it with `/lab`.
refusal-too-much-submitted = This was not taken, since your submissions here already fill your { $most } MiB. Ask a manager to make room with `/assignment remove`.
refusal-no-room-to-submit = This was not taken, since this server's storage is full. Tell a manager: `/assignment list` shows them how to make room. Then send it again.
refusal-exercise-changed = The exercise has changed since that verdict. Submit again.
refusal-exercise-unusable = That exercise cannot be used. Armcade's docs/exercises.md teaches the format.
refusal-exercise-too-big = That file is over 8 MiB. Zip only the exercise's own folder.
refusal-bad-exercise-name = An exercise's name has up to 32 letters from a to z, digits and underscores. Give one with `name:`.
refusal-exercise-name-taken = `{ $name }` is an exercise of the course. Give yours another `name:`.
refusal-too-many-exercises = A server may have { $most } exercises of its own. Make room with `/exercise remove`.
refusal-not-own-exercise = This server has uploaded no exercise of that name. Those of the course cannot be removed.
refusal-exercise-assigned = That exercise is in the assignment **{ $name }**. Use `/assignment edit` first.
refusal-no-assignment = There is no assignment of that name. `/assignment list` shows them.
refusal-not-assigned = That exercise is not in this assignment. `/assignment list` shows what is.
refusal-assignment-name-taken = There is already an assignment **{ $name }**. Choose another name, or change it with `/assignment edit`.
refusal-assignment-unchanged = That would change nothing. Give another `due:`, or the whole new list of `exercises:`.
refusal-question-gone = That question has been answered, or has expired. `/assignment list` shows what is set.
refusal-too-many-assignments = A server may have { $most } assignments. Make room with `/assignment remove`.
refusal-bad-assignment = An assignment needs a name of up to { $length } characters, and from 1 to { $most } exercises.
refusal-bad-due = That is no date and time. Write the year, month and day, and then the hour and minute, as in 2027-02-15 23:59.
refusal-build-it = This upload has no executable. You can build one on a Raspberry Pi, with `gcc -o game game.s`, and upload that.
refusal-not-built = That source was not built.
refusal-no-source = That message has no code block and no file to run.
refusal-source-gone = That run is no longer kept: only your latest { $most } are, for 30 days. `/asm` starts another.
refusal-too-many-runs = You can run { $most } sources a minute. Try again { $againAt }.
refusal-too-long-to-edit = This source has over { $most } characters, which is more than a form holds. Edit the file, and send it again.
refusal-not-waiting = The program is not waiting for input here. Continue until it does.
refusal-too-much-typed = This run holds all the input that it can. Go back and type less, or open a new one with `/debug`.
refusal-action-cancelled = That was stopped, because you started over before it had finished.
refusal-debugging-sealed = A debugger would give the daily puzzle away. This one can be opened { $opensAt }.
refusal-not-on-discord = That file is not on Discord. Attach it to the command itself.
refusal-not-handed-over = Discord did not hand over the file, so nothing has changed. Upload it again.
refusal-no-channel = Games need a channel. Try this in a server or a DM.
refusal-unknown = This version of Armcade does not know that. `/help` lists what it does.
refusal-unknown-control = This version of Armcade does not know that control. Use the command that posted it again, such as `/leaderboard`. `/help` lists them all.
refusal-player-too-fast = Too fast: { $most } of your moves are waiting here, so this one was not made. Try again in a moment.
refusal-channel-too-fast = This channel has { $most } moves waiting, so this one was not made. Try again in a moment.

## Failures. The store is the bot's database.

failure-too-long = That took too long. Please try again.
failure-plain = Discord did not take the whole message, so this is its text. `/help` lists the commands to play by.
failure-automod = This server's AutoMod blocked the text that was here, so it is left out. The controls still work.
failure-store-unsure = The bot's store stopped answering before it confirmed your move. Check the board in a moment, and try again if the move is not on it.
failure-store = The bot cannot use its store right now, so your move was not made. Nothing is lost: try again in a moment.
failure-submission = The bot cannot use its store right now, so this was not taken. Send it again in a moment.
failure-submission-unsure = The bot's store stopped answering, so this may not have been stored. Send it again unchanged: if it was stored, it counts once, from the first time.
failure-engine = Your move was not made. { $cause }
failure-worker = The process that runs cartridges and reads files failed, so nothing has changed. Try again. A game is as it was, and `/giveup` ends it.
failure-newer = This was saved by a newer version of Armcade, and has been left as it is. Ask the bot's operator to upgrade.
failure-damaged = The saved record for this is damaged, and has been left as it is.
failure-mend-game = `/giveup` sets it aside, and then a new game can start.
failure-mend-words = `/wordlist upload` or `/wordlist remove` replaces it.
failure-mend-cartridge = `/cartridge upload` or `/cartridge remove` replaces it.
failure-mend-exercise = A manager can upload the exercise again.
failure-mend-settings = A manager's `/settings` repairs it, and keeps all that can be read.
failure-mend-other = Playing a game to its end starts a new record.
failure-other = Something went wrong in the bot, so your move was not made. The cause is in its log.
