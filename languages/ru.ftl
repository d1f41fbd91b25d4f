### Model-written translation of en.ftl, which has the notes for translators.

command-hangman = Начать «Виселицу» в этом канале или показать текущую игру
command-hangman-length = Сколько букв в слове; 0 — сколько угодно. Иначе в стандартных словах их не меньше пяти
command-hangman-theme = Откуда брать слова: тема или один из списков сервера
command-hangman-evil = Слово уворачивается от ваших догадок
command-hangman-language = Язык слов. По умолчанию — язык сервера
command-solo = Ходить можете только вы
command-private = Своя игра, которую видите только вы
command-guess = Сделать ход в «Виселице» или Wordmind, где вы сейчас играете
command-guess-text = Буква или слово целиком
command-mastermind = Разгадать цветовой код
command-mastermind-start = Начать Mastermind в этом канале или показать текущую игру
command-mastermind-size = В режиме super больше цветов, фишек и попыток
command-mastermind-guess = Назвать код. Если игра не идёт, начнётся новая
command-mastermind-code = Буквы цветов, например R Y W G
command-wordmind = Угадайте слово за шесть попыток
command-wordmind-start = Начать Wordmind в этом канале или показать идущую игру
command-wordmind-hard = В каждой попытке должны быть все найденные буквы
command-wordmind-length = Число букв в слове. По умолчанию 5
command-wordmind-guess = Назвать слово. Начинает игру, если она не идёт
command-wordmind-word = Ваше слово
command-game = Какая игра
command-daily = Решить задачу дня. Она одна на всех, но вашу игру видите только вы
command-challenge = Бросить вызов: загадать слово или код остальным в этом канале
command-race = Гонка с одним секретом на всех, у каждого своё закрытое поле
command-race-minutes = Сколько она длится. По умолчанию 5
command-play = Запустить картридж в этом канале или показать запущенный
command-play-game = Какой картридж
command-type = Отправить строку картриджу в этом канале
command-type-text = Что отправить
command-cartridge = Собственные картриджи сервера: игры для ARM, в которые здесь может играть каждый
command-cartridge-upload = Добавить или заменить картридж
command-cartridge-file = Исполняемый файл Linux для ARM, файл .s или zip-архив с ними и их файлами. До 8 МиБ
command-cartridge-name = Название картриджа. По умолчанию — имя файла
command-cartridge-debug = Разрешить всем /debug, а значит, и чтение его кода и файлов
command-debug = Пройти личную копию игры по шагам, вперёд и назад
command-cartridge-list = Посмотреть, какие картриджи здесь доступны
command-cartridge-remove = Удалить загруженный вами картридж (администратор может удалить любой)
command-asm = Собрать и запустить код на ассемблере ARM; результат видите только вы
command-asm-file = Файл .s. Без него код можно ввести вручную
command-asm-arch = 32-битная arm или 64-битная aarch64. По умолчанию та, для которой код собирается
command-lab = Курс ассемблера ARM с проверкой вашего кода
command-lab-exercise = Какое упражнение
command-lab-file = Ваше решение, файл .s или zip. Если оно для задания, его смогут прочитать администраторы
command-lab-assignment = Сдать файл во все упражнения этого задания
command-assignment = Упражнения, которые нужно сдать к сроку
command-assignment-create = Выдать задание или продлить его срок
command-assignment-edit = Изменить сроки, штраф или упражнения задания, сохранив сданные решения
command-assignment-name = Название задания
command-assignment-exercises = Упражнения с баллами, например gcd:10, hangman:30. По умолчанию 10
command-assignment-due = Например, 2027-02-15 23:59, по часовому поясу сервера
command-assignment-closes = После этого времени работы не принимаются. Слово never снимает ограничение
command-assignment-late-penalty = Штраф в процентах за каждый начатый день. По умолчанию 0
command-assignment-list = Задания и то, что вы сдали
command-assignment-extend = Назначить одному учащемуся свой срок
command-assignment-student = Какой учащийся
command-assignment-review = Посмотреть группу, запустить и оценить каждую работу
command-assignment-mark = Поставить баллы вместо вычисленных или оставить комментарий
command-assignment-points = Итоговые баллы за упражнение. Штраф из них не вычитается
command-assignment-comment = Учащийся увидит его после публикации оценок
command-assignment-publish = Показать каждому учащемуся его оценки и комментарии
command-assignment-results = Таблица результатов и архив с исходниками
command-assignment-exercise = Только это упражнение
command-assignment-format = details: строка на каждое упражнение, totals: на каждого учащегося
command-assignment-remove = Удалить задание и получить его итоговые результаты
command-exercise = Собственные упражнения этого сервера
command-exercise-upload = Добавить или заменить упражнение
command-exercise-file = Архив zip с его папкой или одно условие в файле .md
command-exercise-name = По умолчанию — имя папки
command-exercise-remove = Удалить упражнение вместе с решениями и рейтингами
command-giveup = Завершить игру в канале, свою задачу дня или приватную игру и узнать ответ
command-giveup-game = Какую игру, если их идёт несколько
command-leaderboard = Рейтинг этого канала
command-leaderboard-game = Отдельная игра, вызовы или задача дня
command-leaderboard-period = «Всё время» считается с начала сезона, а неделя — с понедельника
command-leaderboard-scope = Этот канал или все каналы вместе
command-leaderboard-page = По десять игроков на странице
command-leaderboard-cartridge = Рекорды картриджа
command-leaderboard-exercise = Самые быстрые и самые короткие решения упражнения
command-stats = Статистика игрока на этом сервере
command-stats-player = Чья статистика; по умолчанию — ваша
command-wordlist = Собственные слова сервера для «Виселицы»
command-wordlist-upload = Добавить или заменить список слов
command-wordlist-file = Текст или CSV в UTF-8, до 1 МБ: слова или фразы, можно с описаниями
command-wordlist-name = Название списка. Без названия это основной список сервера
command-wordlist-language = Язык слов, например sv или pl. По умолчанию — язык сервера
command-wordlist-show = Посмотреть, что принято, а что пропущено
command-wordlist-remove = Удалить список слов
command-settings = Посмотреть или изменить настройки игр
command-settings-language = Язык общих сообщений и стандартных слов
command-settings-timezone = Часовой пояс, по которому начинаются дни, недели и месяцы
command-settings-crowd-limit = Не давать другим проиграть игру, пока играет тот, кто её начал
command-settings-word-filter = Скрывать неверные слова, которых нет в списках, и не давать загадывать грубые
command-settings-uploaders = Роль, которой можно загружать картриджи, помимо администраторов
command-settings-assistants = Роль, которой тоже можно проверять, оценивать, продлевать сроки и получать результаты
command-settings-daily-channel = Каждый день публиковать в этом канале вчерашние итоги и новые задачи
command-settings-daily-hour = Час ежедневного сообщения, от 0 до 23, по часовому поясу сервера
command-moderate = Отстранить игроков от игр или начать новый сезон
command-moderate-ban = Отстранить игрока от игр на этом сервере и скрыть его результаты
command-moderate-unban = Снова допустить игрока к играм и вернуть его результаты
command-moderate-player = Какой игрок
command-moderate-new-season = Опубликовать итоги и начать рейтинги с нуля
command-forget = Удалить ваше имя и результаты на этом сервере или в этой личной переписке
command-help = Правила, команды и начисление очков

button-play-again = Сыграть ещё
button-new-game = Новая игра
button-play = Играть: { $game }
button-play-in-private = Играть приватно
button-play-in-channel = Сделать ход в канале
button-proof = Доказательство
button-review = Разбор
button-join = Участвовать
button-race-again = Ещё гонка
button-yesterdays-proof = Доказательство за вчера
button-earlier-proof = Прошлое доказательство
button-share = Поделиться
button-undo = Убрать
button-guess = Проверить
button-type = Написать
button-end-input = Конец ввода
button-enter = Enter
button-hint = Подсказка
button-give-up = Сдаться
button-keep-playing = Играть дальше
button-try-again = Попробовать снова
button-finish-daily = Доиграть
button-todays-daily = Сегодняшняя задача
button-todays-ranking = Рейтинг за сегодня
button-previous = Назад
button-next = Далее
button-day-before = Днём раньше
button-day-after = Днём позже
button-erase = Удалить
button-erase-tries = Удалить пробные попытки
button-cancel = Отмена
button-set-anyway = Всё равно назначить
button-new-season = Начать новый сезон
button-swap = Завершить и сменить
button-managers-only = Оставить лишь администраторам
button-no-assistants = Оценивают только администраторы
button-no-post = Отключить сообщение дня
button-keep-clocks = Вернуть время по часам
button-leave-clocks = Принять новое время
button-dismiss = Скрыть отчёт
button-save-list = Сохранить список
button-drop-first = Убрать первую строку
button-drop-last = Убрать последнюю строку
button-keep-rows = Вернуть строки
button-drop-numbers = Убрать номера
button-keep-numbers = Оставить номера
button-skip-clueless = Только строки с подсказкой
button-keep-clueless = И строки без подсказки
button-debug = Отладка
button-back = Назад
button-step = Шаг
button-over = Через
button-continue = Дальше
button-edit = Изменить
button-submit = Отправить
button-open = Открыть { $name }
button-start-in = Начать на { $architecture }
button-latest-verdict = Последний вердикт
button-look-again = Проверить снова
button-play-it = Играть
button-ranking = Рейтинг
button-start-marking = Начать проверку
button-files = Файлы
button-comment = Комментарий
button-points = Задать баллы
button-full-marks = Зачесть всё
button-no-marks = Не зачесть ничего
button-keep-mark = Оставить оценку
button-next-part = Следующая часть
button-publish-anyway = Всё равно опубликовать
button-my-points = Мои баллы
button-by-instructions = По инструкциям
button-by-bytes = По байтам
button-show-others = Поделиться
button-open-copy = Открыть свою копию
button-replace = Заменить
button-build-sources = Собрать исходники
button-use-executable = Взять готовую программу

menu-hangman = { $letters } · Слово · Подсказка · Сдаться
menu-hangman-race = { $letters } · Слово · Сдаться
menu-guess-word = Назвать слово
menu-hint-cost = Буква в обмен на жизнь и половину очков
menu-already-guessed = Уже называли
menu-words-from-column = Слова: столбец { $column }
menu-words-from-columns = Слова: столбцы { $columns }
menu-words-from-lines = Слова: каждая строка целиком
menu-words-from-cells = Слова: все ячейки
menu-clues-from-column = Описания: столбец { $column }
menu-no-clues = Описания: нет
menu-split-at = Столбцы: разделитель «{ $mark }»
menu-split-at-tabs = Столбцы: разделитель — табуляция
menu-debugger = Точки останова · Память · Ещё
menu-breakpoint = Поставить точку останова
menu-clear-breakpoint = Убрать точку останова { $place }
menu-run-back = Назад до последней точки останова
menu-memory = Посмотреть память
menu-last-write = Назад до последней записи
menu-show-stack = Показать стек
menu-hide-stack = Скрыть стек
menu-show-floats = Показать регистры с плавающей точкой
menu-hide-floats = Скрыть регистры с плавающей точкой
menu-output = Получить весь вывод файлом
menu-format-bytes = Память как байты
menu-format-words = Память как слова
menu-format-doublewords = Память как 64-битные слова
menu-format-signed = Память как числа со знаком
menu-format-text = Память как текст
menu-into-libc = Заходить и в libc
menu-over-libc = Снова перешагивать libc
menu-restart = Вернуться к началу
menu-send-key = Отправить клавишу
menu-open-exercise = Открыть упражнение
menu-open-verdict = Открыть вердикт
menu-open-student = Открыть учащегося
menu-other-work = Другие работы или группа
menu-whole-class = Вся группа
menu-rubric = Зачесть или снять критерий
menu-open-file = Открыть файл
menu-own-points = Как получены ваши баллы
theme-standard = Стандартные слова
theme-server = Слова этого сервера
theme-animals = Животные
theme-computing = Компьютеры
theme-countries = Страны
theme-films = Фильмы
theme-food = Еда
theme-home = Дом
theme-music = Музыка
theme-nature = Природа
theme-science = Наука
theme-sports = Спорт

modal-word = Назовите слово
modal-word-label = Ошибка отнимет одну жизнь
modal-guess-label = Слово из { $length } букв
modal-code = Назовите код
modal-code-label =
    { $pegs ->
        [one] { $pegs } цвет
        [few] { $pegs } цвета
       *[many] { $pegs } цветов
    } из { $colors }
modal-line = Напишите строку
modal-line-label = Ваш текст
modal-set-word = Загадайте слово
modal-set-word-label = Слово или фраза. Видите только вы
modal-set-short-word = От 4 до 7 букв. Его видите только вы
modal-set-code = Загадайте код. Его видите только вы
modal-set-code-label = Буквы цветов
modal-breakpoint = Поставить точку останова
modal-place-label = Номер строки, символ или hex-адрес
modal-memory = Посмотреть память
modal-memory-label = Символ, регистр или адрес; пусто — скрыть
modal-last-write = Назад до последней записи
modal-last-write-label = Регистр, символ или адрес, например [r1]
modal-source = Запустить код на ассемблере ARM
modal-source-label = Несколько инструкций или целая программа
modal-solution-label = Ваше решение
modal-points = Итоговые баллы, от 0 до { $most }
modal-points-empty = Оставьте пустым для вычисленных баллов

picture-won = Победа!
picture-lost = Конец игры
picture-code = Код
picture-correct = На месте
picture-misplaced = Не на месте

hangman-won =
    Поздравляю! Вы отгадали моё слово за { $guesses ->
        [one] { $guesses } попытку
        [few] { $guesses } попытки
       *[many] { $guesses } попыток
    }, и у вас { $lives ->
        [one] осталась { $lives } жизнь
        [few] осталось { $lives } жизни
       *[many] осталось { $lives } жизней
    }!
hangman-lost = Из ваших промахов сложилось HANGMAN.
hangman-secret = Было загадано: { $word }.
hangman-too-long = Слишком длинно.
hangman-no-guess = Назовите одну латинскую букву от A до Z или слово целиком.
hangman-no-guess-in-alphabet = Назовите одну из букв { $letters } или слово целиком.
hangman-repeat = Вы уже называли { $guess }. Попробуйте что-нибудь другое.
hangman-wrong-length =
    В моём слове { $count ->
        [one] { $count } буква
        [few] { $count } буквы
       *[many] { $count } букв
    }. Назовите одну букву или слово такой длины.
hangman-wrong-digits = В моём слове другие цифры. Введите их так, как они показаны, или пропустите.
hangman-no-such-length = У меня нет слов такой длины. Можно выбрать { $lengths } а если длина не важна — 0.
hangman-last-life = За подсказку нужно отдать жизнь, а она у вас последняя. Попробуйте угадать.
hangman-last-letter = Осталась всего одна буква, и её вам нужно найти самостоятельно.
hangman-bad-word = В слове должно быть не меньше 2 букв и не больше 60 символов. Кроме букв алфавита, в нём могут быть пробелы, цифры и знаки препинания.
mastermind-feedback =
    { $correct ->
        [one] { $correct } верный цвет
        [few] { $correct } верных цвета
       *[many] { $correct } верных цветов
    } на своём месте
    { $misplaced ->
        [one] { $misplaced } верный цвет
        [few] { $misplaced } верных цвета
       *[many] { $misplaced } верных цветов
    } не на своём месте
mastermind-won =
    Вы разгадали код за { $guesses ->
        [one] { $guesses } попытку
        [few] { $guesses } попытки
       *[many] { $guesses } попыток
    }!
mastermind-lost = Попытки закончились.
mastermind-secret = Был загадан код { $code }.
mastermind-hint =
    Подсказка: пока { $count ->
        [one] подходит { $count } код
        [few] подходят { $count } кода
       *[many] подходит { $count } кодов
    }. Попробуйте { $code }.
mastermind-too-long = Слишком длинно.
mastermind-wrong-count =
    Вы указали { $count ->
        [one] { $count } цвет
        [few] { $count } цвета
       *[many] { $count } цветов
    }.
mastermind-no-color = Здесь есть что-то кроме цветов.
mastermind-no-code =
    Код — это { $pegs ->
        [one] { $pegs } цвет
        [few] { $pegs } цвета
       *[many] { $pegs } цветов
    } из { $colors } (или цифры от 1 до { $last }).
mastermind-repeat = Вы уже пробовали { $code }. Назовите другой код.
wordmind-won = Вы угадали слово за { $guesses ->
        [one] { $guesses } попытку
        [few] { $guesses } попытки
       *[many] { $guesses } попыток
    }!
wordmind-secret = Было загадано слово { $word }.
wordmind-hint = Подсказка: { $count ->
        [one] подходит ещё { $count } слово
        [few] подходят ещё { $count } слова
       *[many] подходят ещё { $count } слов
    }. Попробуйте { $word }.
wordmind-wrong-length = Нужно слово из { $count } букв.
wordmind-no-word = Этого слова нет в моём списке.
wordmind-repeat = Вы уже называли { $word }. Попробуйте другое слово.
wordmind-must-keep = Сложный режим: на месте { $place } должна быть буква { $letter }.
wordmind-must-use = Сложный режим: в слове должна быть буква { $letter }{ $count ->
        [one] {""}
        [few] {" "}не меньше { $count } раз
       *[many] {" "}не меньше { $count } раз
    }.
wordmind-bad-word = В слове должно быть от 4 до 7 букв и ничего больше.

game-hangman = Виселица
game-mastermind = Mastermind
game-wordmind = Wordmind
game-cartridge = картридж
board-evil-hangman = Коварная виселица
board-super-mastermind = Супер-Mastermind
board-a-player = Игрок
board-and-more = и ещё { $count }
board-practice = Тренировка без очков: слов такой длины очень мало
board-own-code = Ваш собственный код · лично, без очков
board-daily = Задача дня · { $day }
board-solo = Одиночная игра
board-private = Приватная игра
board-race = Гонка · только для вас, без очков
board-challenge = Вызов бросает { $who }
board-challenge-by-nobody = Вызов от игрока
board-points = Очки
board-challenge-points = Очки за вызов
board-halved = { $points }: половина из-за подсказки
board-players = Играли
board-ordinal = { $rank }
board-rank-new = { $rank }-е место в канале
board-rank-so-far = пока { $rank }-е место
board-rank-same = по-прежнему { $rank }-е место
board-rank-up = подъём с { $was }-го на { $rank }-е место
board-rank-down = спуск с { $was }-го на { $rank }-е место
board-streak = серия: { $count }
board-streak-over = серия из { $count } прервана
board-stopped = Программа остановлена
board-gave-up = { $who } сдаётся
board-moved = Это поле [переехало ниже]({ $link }).
board-daily-moved = У этой задачи дня есть поле новее.
board-private-moved = У этой игры есть поле новее.
board-length =
    { $count ->
        [one] { $count } буква
        [few] { $count } буквы
       *[many] { $count } букв
    }
board-clue = Описание: { $clue }
board-letters-guessed = Названные буквы: { $letters }
board-no-letters-guessed = Названные буквы: пока нет
board-wrong-words = Неверные слова: { $words }
board-lives-lost = Потеряно: { $lives }
board-no-lives-lost = Потеряно: нет
board-found-letter = { $who } открывает { $letter }
board-found-word = { $who } отгадывает слово
board-missed = { $who } ошибается: { $guess }
board-took-letter-hint = { $who } берёт подсказку: { $letter }
board-took-earlier-hint = Подсказку уже брали: { $who }
board-took-hint = Подсказку брали: { $who }.
board-break-the-code =
    Разгадайте мой код из { $pegs ->
        [one] { $pegs } цвета
        [few] { $pegs } цветов
       *[many] { $pegs } цветов
    } (возможны повторы):
board-hint-halves = С подсказкой очков вдвое меньше.
board-guessers = Попытка { $guessers }
board-guesser = { $number } — { $who }
board-picking = { $who } выбирает: { $pegs }
board-codes-left = Осталось кодов после каждой попытки: { $counts }
board-guesses-left =
    { $count ->
        [one] Ещё { $count } попытка
        [few] Ещё { $count } попытки
       *[many] Ещё { $count } попыток
    }
board-keys = ● точно ○ не там
board-hard = сложный режим
board-find-the-word = Угадайте моё слово из { $length } букв.
board-hard-rule = В каждой попытке ✅ остаются на местах, а все 🔸 используются.
board-in-word = Есть в слове: { $letters }
board-untried = Не пробовали: { $letters }
board-marks = ✅ на месте 🔸 не там ⬛ нет
board-game-over = Игра окончена
board-program-ended = Программа завершилась.
board-score = Счёт
board-scored = { $who } набирает { $score }
board-latest-line = Последний ввод: { $who }
board-latest-key = Последняя клавиша: { $who }
board-latest-end = Ввод завершён: { $who }
board-takes-keys = Клавиши отправляются без Enter

alt-blank = пропуск
alt-lives-left =
    { $count ->
        [one] Осталась { $count } жизнь.
        [few] Осталось { $count } жизни.
       *[many] Осталось { $count } жизней.
    }
alt-guess = { $code }: { $correct } на своём месте, { $misplaced } не на своём месте.
alt-no-guesses = Попыток пока не было.
alt-absent = нет в слове

count-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
count-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
count-games =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[many] { $count } игр
    }
count-guesses = { $count ->
        [one] { $count } попытка
        [few] { $count } попытки
       *[many] { $count } попыток
    }
count-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }

play-just-begun = Только что началась новая игра. [Перейти к её полю]({ $link }).
play-private = Это видите только вы. Ходы, введённые командой в этом канале, идут сюда, пока вы не перейдёте к полю в канале.
play-private-running = У вас здесь уже идёт приватная игра. Доиграйте её или завершите командой `/giveup`.
play-running = Здесь уже идёт игра.
play-join-in = Присоединяйтесь или завершите её командой `/giveup`.
play-own-one = Свою игру можно начать с `private:true`.
play-list-gone = Этот список удалён, поэтому в игре стандартные слова.
play-over = Эта игра окончена.
play-over-move = Эта игра окончена, поэтому ваш ход не засчитан.
play-own-over = Ваша приватная игра или задача дня окончена, поэтому ход не засчитан: { $text }
play-start-one = Начните новую командой `{ $command }`.
play-give-up = Сдаётесь? Игра закончится для всех.
play-give-up-daily = Сдаётесь? Сыграть эту задачу заново не получится.
play-give-up-private = Сдаётесь?
play-which-to-end = Какую игру завершить?
play-daily-once = Задачу дня нельзя сыграть заново.
play-set-aside = Повреждённая игра убрана в сторону. Можно начать новую.
play-cancelled = Отменено.
play-given-up = Вы сдались.
race-title = Гонка: { $game }
race-open = У всех один секрет, но своё поле каждый видит один. Гонка закончится { $endsAt }.
race-ends = Гонка закончится { $endsAt }.
race-rules = Побеждает меньшее число попыток, затем время. Без подсказок и очков.
race-nobody = Участников нет.
race-over = Гонка окончена.
race-secret = Было загадано: **{ $secret }**.
race-running = Эта гонка ещё идёт.
race-in-the-way = У вас здесь идёт такая же личная игра. Сдаться и вступить в гонку?
review-left = Возможных ответов: { $before } → { $after }
review-found = Возможных ответов: { $before } → угадано
review-scores = Мастерство **{ $skill }** · Удача **{ $luck }**
review-hint = Подсказка предложила бы { $hint }
review-average = В среднем
review-legend = Мастерство равно 100, если ход в среднем оставляет не больше ответов, чем подсказка. Удача — доля секретов, при которых осталось бы больше.

daily-title = Задача дня: { $game }
daily-played = Сегодняшнюю задачу вы уже сыграли. Новая появится { $nextAt }.
daily-unfinished = Вы не доиграли задачу за { $day }. Она закроется { $closesAt }.
daily-solved =
    { $who }: задача решена за { $count ->
        [one] { $count } попытку
        [few] { $count } попытки
       *[many] { $count } попыток
    }.
daily-unsolved = { $who }: задача не решена.
daily-standing =
    Серия: { $streak ->
        [one] { $streak } день
        [few] { $streak } дня
       *[many] { $streak } дней
    } · Место на данный момент: { $rank } из { $players }
post-title = Задачи дня · { $day }
post-solvers = { $game }: вчера решили
post-nobody = Вчера никто не решил ни одной задачи.
post-streak =
    Серия сервера: { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
post-no-streak = Решите задачу сегодня, чтобы начать серию сервера.

ranking-title = Рейтинг · { $category }
ranking-overall = Общий зачёт
ranking-challenges = Вызовы
ranking-best-score = рекорд { $score }
ranking-today = Сегодня
ranking-yesterday = Вчера
ranking-all-time = Всё время
ranking-season = Сезон { $season }
ranking-last-season = Сезон { $season }, итоги
ranking-week = Эта неделя
ranking-month = Этот месяц
ranking-server = Весь сервер
ranking-channel = Этот канал
ranking-page = Страница { $page } из { $pages }
ranking-left-out =
    { $count ->
        [one] Не учтена { $count } запись
        [few] Не учтены { $count } записи
       *[many] Не учтено { $count } записей
    } (повреждение или более новая версия)
ranking-own = { $who }: место в рейтинге
ranking-high-scores = Рекорды картриджей
ranking-no-overall = В общем зачёте здесь очков нет. У задач дня, вызовов и картриджей свои рейтинги.
ranking-nobody = Здесь пока ни у кого нет очков.
ranking-nobody-then = Здесь никто не набрал очков.
ranking-elsewhere = В этом канале ни у кого нет очков, но есть рейтинг всего сервера.
ranking-channel-games-only = Учтены только игры в каналах: у задач дня и вызовов свои рейтинги.
stats-title = Статистика
stats-solved = { $games }, разгадано: { $solved }
stats-streak = Серия: { $streak }, лучшая: { $best }
stats-chart = Попыток до разгадки:
stats-legend = Победа — это ваш выигрышный ход. Серия — разгаданные игры подряд, а в задаче дня — дни подряд.
stats-cartridges = Картриджи
stats-none = Завершённых игр здесь пока нет.
stats-cartridges-count = Игра на картридже учитывается, только если он сообщает счёт.

proof-of-daily = Это задача дня за { $day }.
proof-of-unfinished = Вы её не доиграли, поэтому в этой записи игрок сразу сдаётся — так виден ответ.
proof-committed = На первом поле был зафиксирован `{ $commitment }` — хеш программы и этого случайного значения (сида): `{ $seed }`
proof-took =
    Игра заняла { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    } и { $instructions ->
        [one] { $instructions } инструкцию
        [few] { $instructions } инструкции
       *[many] { $instructions } инструкций
    } ARM. Чтобы повторить и проверить её, сохраните файл и выполните:
proof-file = Сид, ходы, протокол и программа игры

list-word-headings = слово, слова, термин, термины, понятие, понятия, ответ, ответы, фраза, фразы
list-clue-headings = подсказка, подсказки, определение, определения, значение, значения, описание, описания, толкование, толкования, вопрос, вопросы, перевод, переводы
list-accepted =
    { $count ->
        [one] Принято { $count } слово
        [few] Принято { $count } слова
       *[many] Принято { $count } слов
    }
list-header = Строка { $line } — заголовок, в игру она не попадёт: { $text }
list-language = Язык: { $language }
list-is-default = `/hangman` берёт слова из этого списка, если не указана тема.
list-is-named = `/hangman theme:{ $name }` берёт слова из этого списка.
list-names = Списки с названиями: { $names }
list-none = На этом сервере нет списка слов. Добавьте его командой `/wordlist upload`.
list-no-default = На этом сервере нет основного списка.
list-no-such = На этом сервере нет списка с таким названием.
list-removed = Список удалён. Начатые с ним игры можно доиграть.
list-accepted-file = Принятые слова
list-skipped-file = Пропущенные записи с номерами строк
list-skipped = Пропущено { $count } — { $reason }
list-example = «{ $text }» (строка { $line })
skipped-duplicate = повтор
skipped-character = символ, который не подходит для игры
skipped-script = не в алфавите списка (это должна быть латиница, кириллица или греческий алфавит)
skipped-rare = редкая буква, а в алфавите больше 42 букв
skipped-short = короче 2 букв
skipped-long = длиннее 60 символов
skipped-comment = комментарий
skipped-header = повтор заголовка
skipped-section = нет подсказки
skipped-title = название или итоговая строка
skipped-column = неиспользуемый столбец
skipped-phrase = больше одного слова
skipped-accent = символ, отличный от латинских букв от A до Z
skipped-twenty = длиннее 20 букв
list-where = Где в файле слова?
list-begins = Этот файл можно прочитать по-разному, поэтому пока ничего не сохранено. Его строки:
list-would-deal = С настройками ниже слова ({ $count }) будут такими:
list-left-out = Не войдёт в список
list-numbers-dropped = Номер перед каждой записью, как в «{ $text }»
list-cancelled = Ничего не сохранено.
list-not-utf8 = Этот файл — не текст в UTF-8. Сохраните его в UTF-8 (в Excel это «CSV UTF-8») и попробуйте снова.
list-other-json = В файле JSON, но не список слов вида `["apple", "banana"]`.
list-no-words = В файле нет слов, подходящих для игры. Запишите по одному слову или фразе в каждой строке.
list-scrap =
    Большую часть файла пришлось бы пропустить: { $count ->
        [one] осталось бы всего { $count } слово
        [few] осталось бы всего { $count } слова
       *[many] осталось бы всего { $count } слов
    }. Исправьте или удалите эти строки и попробуйте снова.
list-unchanged = Ничего не изменилось.

cartridge-added = Картридж **{ $title }** готов. Любой здесь может запустить его командой `/play { $name }`.
cartridge-replaced = Картридж **{ $title }** заменён, и `/play { $name }` запускает новую версию. Начатые игры продолжатся на старой.
cartridge-prebuilt = Запускается готовая программа из архива, **{ $executable }**. Исходники рядом с ней не собирались.
cartridge-removed = Картридж удалён. Начатые на нём игры можно доиграть.
cartridge-none = Здесь пока нет картриджей.
cartridge-by = загружен пользователем { $who }
cartridge-by-operator = от владельца бота
cartridge-room = Загружено: { $used } из { $most }
cartridge-storage = Загрузки, списки слов и запущенные картриджи занимают { $used } из { $most } МиБ
cartridge-other-running = В этом канале запущен картридж **{ $running }**, а место есть только для одного. Завершить игру для всех и запустить **{ $wanted }**?
cartridge-older-running = В этом канале запущена старая версия картриджа **{ $running }**. Завершить игру для всех и запустить новую версию?
cartridge-private-running = В этом канале идёт ваша приватная игра **{ $running }**. Завершить её и запустить **{ $wanted }**?
cartridge-played = В это играли: { $who }.

## The debugger. Back, Step, Continue and Type are its buttons.

debugger-title = Отладчик · { $game }
debugger-registers = Регистры, hex (* изменился)
debugger-decimal = В десятичном виде
debugger-memory = Память по адресу { $watched } ({ $address })
debugger-unmapped = Там нет отображённой памяти.
debugger-calls = Вызвано из
debugger-terminal = Терминал
debugger-waiting = Программа ждёт ввода. Нажмите «Написать».
debugger-reads = Здесь программа читает «{ $text }». Сделайте шаг или введите что-то другое.
debugger-reads-end = Здесь программа читает конец ввода. Сделайте шаг или напишите что-то другое.
debugger-exits = Здесь программа завершается с кодом { $status }.
debugger-go-back = «Назад» покажет, что к этому привело.
debugger-at-breakpoint = На точке останова.
debugger-at-start = Дальше назад идти некуда.
debugger-no-breakpoint-before = До этого места точек останова не было. Поставьте точку и вернитесь к ней.
debugger-unknown-place = В программе нет такого символа, регистра или строки. Адрес пишется так: `0x10074`.
debugger-not-code = Там нет инструкции, поэтому точку останова поставить нельзя.
debugger-too-many-breakpoints = Точек останова может быть не больше { $most }. Сначала уберите одну.
debugger-too-slow = Программа потратила всё время хода и не остановилась. Пройдите по шагам, чтобы увидеть, что она повторяет.
debugger-position-lost = Armcade обновился, поэтому программа вернулась к началу. Ввод и точки останова сохранены.
debugger-now = Сейчас
debugger-stack = Стек
debugger-floats = Ненулевые регистры с плавающей точкой
debugger-no-floats = Все равны нулю.
debugger-stops = Здесь программа останавливается.
debugger-source-end = Конец { $file }
debugger-breakpoint-set = Точка останова поставлена на { $place }. Продолжите, чтобы дойти до неё.
debugger-last-write = Последней туда писала эта инструкция. Сделайте шаг, чтобы увидеть это.
debugger-library-write = Последней туда писала библиотека C, в которую ведёт эта инструкция. Сделайте шаг, чтобы увидеть это.
debugger-never-written = С начала запуска туда ничего не записывалось.
debugger-shared = { $who } показывает **{ $game }** в отладчике. Откройте свою копию на той же инструкции.
debugger-tip-hangman = Чтобы увидеть проверку хода, поставьте точку останова на `take_guess` и нажмите «Дальше».
debugger-tip-mastermind = Чтобы увидеть оценку хода, поставьте точку останова на `find_correct` и нажмите «Дальше».
debugger-tip-wordmind = Чтобы увидеть разметку попытки, поставьте точку останова на `mark_guess` и продолжите.

source-file = Исходный код
source-output = Весь вывод
source-output-cut = Это конец вывода. В файле `output.txt` он есть с начала.
source-details = Всё, что не поместилось в сообщение
source-shared = { $who } делится кодом:
source-exited = Код завершения { $status }
source-ran = Код выполнен до конца.
source-stopped = Программа остановилась на переходе на саму себя.
source-after-end = Программа продолжила работу после конца ввода. В конце scanf и getchar возвращают -1, а read и fgets — 0.
source-registers = Регистры, в которые писал ваш код, и флаги
source-line = строка { $line }
source-error = Ошибка
source-note = Замечание
source-hint-immediate = Эта константа не помещается в инструкцию. Сначала загрузите её в регистр: `ldr r1, =0x12345` или `ldr x1, =0x12345`.
source-hint-global = Компоновщик не видит эту метку. Добавьте строку с `.global` и её именем, например `.global main`.
source-hint-undefined = Метки с таким именем нет. Проверьте написание и регистр букв и нет ли её в другом файле.
source-hint-no-main = Нет `main`. Программа, которая вызывает библиотеку C, начинается с метки `main:`, строчными буквами, и содержит строку `.global main`.
source-hint-local-label = Числу с буквой f нужна метка с этим числом ниже, а с буквой b — выше. Добавьте метку или замените букву.
source-hint-unaligned = Из-за данных над этой меткой её адрес не выровнен, и её код выполнить нельзя. Поставьте `.balign 4` перед меткой или перенесите данные в `.data`.
source-hint-no-libc = В вашем файле нет такого имени, а это упражнение компонуется без библиотеки C.
source-hint-operands = Эта инструкция не принимает такие операнды. Проверьте их число, порядок и размер, а также сдвиги и скобки.
source-hint-twice = Эта метка определена в двух файлах. Весь код собирается в одну программу, поэтому присылайте программы по одной.
source-hint-label-twice = Такая метка уже есть выше. Все метки должны быть разными, даже в разных функциях.
source-hint-far-label = Этой инструкции доступны только метки из той же секции. Для остальных сначала загрузите адрес: `ldr r1, =name`.
source-hint-64-bit-register = Регистры вроде x0 и w0 есть только в AArch64. Код собирался для 32-битной ARM, где регистры называются r0–r15.
source-hint-32-bit-register = Регистры вроде r0, а также push, pop и bx есть только в 32-битной ARM. Код собирался для AArch64, где регистры называются x0–x30 и w0–w30.
source-hint-only-32-bit = На AArch64 условие в имени может быть только у перехода. Обойдите инструкцию переходом или используйте `csel`.
source-hint-only-64-bit = Так пишут на AArch64, а этот код собирался как 32-битный ARM. Там возврат — это `bx lr`, а выбор — `cmp` с условием вроде `beq` или `moveq`.
source-hint-narrow-address = В адресе 64 бита, поэтому в скобках нужны регистры x.
source-hint-comment = В ассемблере GNU комментарий начинается с `//`, а на 32-битной ARM ещё и с `@`. После точки с запятой идёт следующая инструкция.
source-hint-semicolon = здесь `;` не начинает комментарий, поэтому всё, что после, тоже ассемблируется. Комментарий начинается с `//`.
source-hint-file = Подключать можно только файлы, которые идут вместе с кодом: в его zip-архиве, а в терминале — в его папке и вложенных.
source-hint-instruction = Такой инструкции нет: проверьте написание. После метки нужно двоеточие.
source-hint-directive = Такой директивы нет: проверьте написание.
source-hint-address = Перед числом нужен `#`. Чтобы получить адрес метки, напишите `ldr r0, =name`.
source-dialect-keil = Похоже на диалект Keil (armasm), а Armcade принимает ассемблер GNU. Пишите `.text` вместо AREA, `.global` вместо EXPORT, `.word` вместо DCD, двоеточие после метки и `@` перед комментарием.
source-dialect-armsim = Похоже на программу для ARMSim, а его кодов swi в Linux нет. В Linux номер вызова кладут в r7 и выполняют svc 0, а комментарий начинается с `@`.
source-dialect-apple = Похоже на ассемблер для Mac, а Armcade запускает Linux. Пишите `ldr x0, =name` вместо `@PAGE` и `@PAGEOFF`, без подчёркивания перед main и printf.
source-dialect-x86 = Похоже на ассемблер x86, а Armcade запускает код для ARM.
source-dialect-c = Похоже на C, а Armcade собирает только ассемблер. Программу на C, скомпилированную для ARM, можно загрузить как картридж.
source-too-long = Файл с кодом может быть не больше { $most } КиБ.
source-too-many = В zip-архиве может быть не больше { $most } файлов с кодом.
source-several = { $name } есть в нескольких файлах, а программа может взять только один:
source-bad-zip = Не удаётся распаковать zip:
source-fault-no-function = Нет метки { $name }. В упражнении нужна функция с таким именем, как в заготовке.
source-fault-supplied = Упражнение уже содержит { $name }. Уберите свою версию, чтобы вызывалась готовая.
source-fault-not-text = Это не текстовый файл в UTF-8. Сохраните код в UTF-8. Исполняемый файл или zip-архив загружают через `/cartridge upload`.
source-fault-rich-text = Это документ RTF. Сохраните код как простой текст в UTF-8. В TextEdit: «Формат», затем «Конвертировать в простой текст».
source-fault-over-limit = Сборка превысила лимит времени, памяти или размера. Поищите огромный `.rept` или `.space`. Большому пустому массиву место в `.bss`.
source-fault-no-code = Нет ни одной инструкции. Код должен идти после строки с `.text`.
source-fault-no-source = В нём нет ассемблера. Имя исходного файла оканчивается на `.s`, `.S` или `.asm`.
source-fault-no-entry = Картриджу нужна метка `_start` или main, с которой он начнётся. `/asm` выполняет несколько инструкций и без них.
source-fault-bad-name = У файла в архиве слишком длинное имя или такое же, как у папки. Переименуйте его.
source-no-tools = Нужные инструменты не установлены. Они есть в пакетах Debian { $packages }.
source-unloadable = Код собран, но запустить его нельзя:
source-warning = Предупреждение: { $place }: { $cause }
source-warning-sp-access = здесь sp не выровнен по 16 байтам, и настоящая плата выдаст ошибку шины. Сдвигайте sp на число, кратное 16.
source-warning-misaligned = адрес { $detail } не выровнен по 4 байтам, и настоящая плата выдаст ошибку шины. Поставьте `.balign 4` перед данными.
source-warning-sp-call = при этом вызове sp не выровнен по { $detail } байтам, и функция может упасть, а printf — неверно напечатать double. Сохраняйте чётное число регистров.
source-warning-sp-below = здесь используется память ниже sp, которую на настоящей плате в любой момент может затереть обработчик сигнала. Сначала уменьшите sp, а увеличивайте его в конце.
source-warning-upper-bits = в { $detail } 32 бита, а используются все 64. Вызывающий код может оставить в старшей половине что угодно. Используйте регистр w или расширьте его через `uxtw` или `sxtw`.
source-warning-clobbered = функция возвращается с изменённым { $detail }, а вызывающему коду, например на C, может быть нужно прежнее значение. Сохраняйте и восстанавливайте такие регистры.
source-warning-sp-changed = функция возвращается со сдвигом sp на { $detail } байт. В стек положено и снято разное количество.
source-warning-lost-lr = этот вызов затирает lr (x30), и вызвавшая функция уже не сможет вернуться. Сохраните lr до вызова и восстановите после.
source-warning-wrong-set = код выполняется не в том наборе инструкций: ARM вместо Thumb или наоборот. Поставьте `.thumb_func` перед меткой функции на Thumb.
source-warning-runs-off = после этой инструкции программа уходит в байты, которые не являются вашим кодом. Здесь нужен возврат, выход или переход.
source-warning-not-exit = этот системный вызов — не exit, а кода после него нет. Для exit перед ним нужно `mov r7, #1` на ARM и `mov x8, #93` на AArch64.
source-warning-start-returns = `_start` никто не вызывал, поэтому вернуться из него нельзя. Завершите его вызовом exit: `mov r7, #1` на ARM или `mov x8, #93` на AArch64, затем `svc 0`.
crash-fault-past-code = Ошибка сегментации: программа вышла за конец своего кода, на { $at }.
crash-fault-stack-jump = Ошибка сегментации: переход на { $at }, в стек.
crash-fault-data-jump = Ошибка сегментации: переход на { $at }, где лежат данные.
crash-fault-unmapped-jump = Ошибка сегментации: переход на несуществующий адрес { $at }.
crash-fault-read-only = Ошибка сегментации: запись по адресу только для чтения { $at }.
crash-fault-unmapped-read = Ошибка сегментации: чтение по несуществующему адресу { $at }.
crash-fault-unmapped-write = Ошибка сегментации: запись по несуществующему адресу { $at }.
crash-fault-overflow-read = Переполнение стека: чтение по адресу { $at }, за пределом в { $limit } МиБ.
crash-fault-overflow-write = Переполнение стека: запись по адресу { $at }, за пределом в { $limit } МиБ.
crash-fault-illegal = Недопустимая инструкция: процессор встретил то, что не может выполнить.
crash-fault-breakpoint = Точка останова: программа выполнила инструкцию bkpt.
crash-fault-misaligned = Ошибка шины: адрес не был выровнен.
crash-fault-abort = Аварийное завершение: программа вызвала abort, нарушила assert или повредила кучу или стек.
crash-fault-division = Арифметическая ошибка: программа разделила на ноль.
crash-fault-signal = Программа послала себе сигнал { $number }.
crash-fault-simulator-call = Неизвестный системный вызов: swi 0x{ $number } предназначен для симулятора вроде ARMSim. Linux ждёт номер вызова в r7, затем svc 0.
crash-fault-instructions = Программа не завершилась к пределу инструкций за ход без запроса ввода: { $limit }.
crash-fault-case-instructions = Программа не завершилась к пределу инструкций: { $limit }.
crash-fault-seconds = Программа не завершилась к пределу процессорного времени за ход без запроса ввода: { $limit } с.
crash-fault-output = Программа превысила предел вывода за ход, в байтах: { $limit }.
crash-fault-memory = Программа превысила предел памяти, в байтах: { $limit }.
crash-fault-mappings = Программа превысила предел числа областей памяти: { $limit }.
crash-fault-too-large-to-save = Память и файлы программы в сжатом виде превышают то, что можно хранить между ходами, в байтах: { $limit }.
crash-cause-endless-loop = Она в бесконечном цикле: ни один переход из него не выводит.
crash-cause-recursion = Рекурсия зашла слишком глубоко. Доходит ли она до базового случая?
crash-cause-lost-lr = { $name } делает вызов в { $call }, не сохранив lr, и поэтому не может вернуться. Сохраните lr перед первым вызовом и восстановите после последнего.
crash-cause-privileged = Системные регистры и режимы процессора принадлежат ядру: если эта строка обращается к ним, уберите её. Иначе у этого процессора нет такой инструкции.
crash-cause-data = Эти байты — данные среди кода. Данным место в .data.
crash-guess-exit = Завершите её вызовом exit: { $call }.
crash-guess-stack = Сохранён ли lr перед bl и совпадают ли push и pop? Код в стеке здесь не выполняется.
crash-guess-data = Коду место в .text, так что поставьте .text перед этой меткой.
crash-guess-jump = Совпадают ли push и pop?
crash-guess-arguments = Это случилось в библиотеке C, так что проверьте адреса, переданные в вызов.
crash-guess-loop = Либо выход из цикла никогда не срабатывает, либо работе нужно больше.
crash-advice-read-only = Переменным место в .data или .bss.
crash-advice-null = Не используется ли значение как указатель?
crash-advice-device = Это Linux, и устройств платы в памяти нет.
crash-advice-engine = Новым инструкциям нужен нативный движок (libunicorn2).
crash-remedy = В папке оператора файл cartridge.json может поднять limits.{ $limit }.
crash-was-here = Она была здесь:
crash-last-own = Ваша последняя инструкция: { $place }
crash-callers = Вероятно, вызвано из { $calls }
crash-more-calls = ещё вызовов: { $count }
crash-registers = Регистры

verdict-passed = Зачтено
verdict-handed = Сдано
verdict-wrong = Неверный ответ
verdict-crashed = Аварийное завершение
verdict-slow = Слишком медленно
verdict-convention = Нарушено соглашение о вызовах
verdict-forbidden = Не разрешено
verdict-unassembled = Не собралось
lab-title = Курс ARM
lab-progress = Зачтено: { $passed } из { $count }.
lab-next = Дальше: **{ $title }**
lab-all-passed = Это всё. Теперь попробуйте обогнать эталон или другую архитектуру.
lab-owed = ещё нужно сдать: см. `/assignment list`.
lab-managers-read = Администраторы и ассистенты этого сервера могут прочитать то, что вы сдаёте.
lab-examples = Примеры
lab-rubric = Оценивает человек: { $items }
lab-afterwards = после вызова { $name }
lab-how-to-submit = Введите решение по кнопке «Отправить» или пришлите файл: `/lab exercise:{ $name } file:`
lab-part-input = ввод
lab-part-output = выводит
lab-part-printed = ваши функции печатают
lab-part-dialog = один из вариантов
lab-part-result = возвращает
lab-part-status = завершается с кодом
lab-part-calls = вызывает
lab-nothing = (ничего)
lab-given = Наименьший найденный случай с ошибкой:
lab-earlier = Ошибка возникает только при втором вызове. Не хранит ли переменная значение с прошлого вызова? Тот вызов был таким:
lab-expected = Ожидалось:
lab-came = У вас:
lab-dialog = Судья сыграл с вашей программой:
lab-checker-says = Что не так:
lab-checker-failed = Ваше решение сохранено и считается с момента получения. Чекер упражнения дал сбой, и это не ваша вина. Сообщите преподавателю: решение проверят, когда это исправят.
lab-too-alike = Каждый запуск был верным, но они слишком похожи: разных должно быть не меньше { $count }. Выбирается ли секрет заново каждый раз? Возьмите зерно из часов или используйте getrandom.
lab-forbidden = В этом упражнении нельзя использовать { $name }.
lab-in-function = При вызове { $name }:
lab-in-group = В группе **{ $name }**:
lab-secret-group = Ошибка в группе **{ $name }**, тесты которой скрыты.
lab-score = Баллы: { $score } из { $of }
lab-points = { $score } из { $of }
lab-unused = Сохранено, но не использовано: { $names }
lab-builds = Программа собирается.
lab-does-not-build = ⚠️ Программа не собирается, поэтому её нельзя запустить.
lab-example = Пример { $number }:
lab-example-crashed = ⚠️ На примере { $number } программа упала или не завершилась.
lab-still-waiting = Программа всё ещё ждала ввода.
lab-other-starter = Чтобы писать на AArch64, начните с его заготовки: нажмите кнопку AArch64.
lab-choose-file = Выберите файл для проверки
lab-differs-at = Вывод впервые отличается в строке { $line }.
lab-differs-in-words = Ожидалось: { $expected }. У вас: { $came }.
lab-differs-unseen = Различие может быть незаметно. В позиции { $column } ожидалось: { $expected }. У вас: { $came }.
lab-differs-at-index = { $name } впервые отличается по индексу { $index }.
lab-differs-at-call = Вызовы впервые отличаются на номере { $call }.
lab-too-slow = Решение не уложилось в число инструкций для этого случая ({ $limit }). Нет ли бесконечного цикла?
lab-too-slow-in-all = Каждый тест завершился, но вместе они потребовали больше инструкций, чем разрешено ({ $limit }).
lab-breach-registers = Не сохранено: { $names }. Вызывающему коду нужно прежнее значение. Сохраните регистр в стеке перед использованием и восстановите перед возвратом.
lab-breach-sp = При возврате { $names } изменён. Снимайте со стека всё, что положили.
lab-breach-stack = Запись выше { $names }, в стек вызывающего кода. Сначала выделите место, уменьшив { $names }.
lab-breach-no-return = { $names } не вернула управление. Функция должна вернуться, а не завершать программу.
lab-breach-no-return-instruction = { $names } продолжила работу за последней инструкцией. Завершите её командой `bx lr`, а на AArch64 — `ret`. Если она есть, не стоит ли она ниже строки с .data или .bss? Их место — в самом конце.
lab-breach-no-exit = Программа продолжила работу за последней инструкцией, не вернувшись и не завершившись. Не стоит ли её конец ниже строки с .data или .bss? Их место — в самом конце.
lab-breach-constant = Изменён аргумент { $names }, а он должен остаться прежним.
lab-breach-outside = Запись перед началом { $names }.
lab-breach-past-end = Обращение за конец { $names }.
lab-breach-cut-pointer = От указателя { $names } остались только младшие 32 бита. На настоящей плате этот адрес выше 4 ГиБ, и это ошибка сегментации. Храните указатели в регистрах x, а не w.
lab-mistake = Ответ верный, но есть ошибка ({ $place }): { $cause }
lab-figure-instructions = Выполнено инструкций: { $count } (эталон { $par })
lab-figure-bytes = Байт: { $count } (эталон { $par })
lab-unranked-libc = Вне рейтинга: решение вызывает libc, инструкции которой не считаются, а образцовое решение её не вызывает.
lab-unranked-uneven = Вне рейтинга: относительно эталона решение на случайных тестах намного медленнее, чем на фиксированных, по которым ведётся счёт.
lab-waiting = Решение сохранено и засчитывается с момента получения. Вердикта пока нет, бот продолжит попытки. Отправлять заново не нужно.
lab-judging = Решение сохранено и засчитывается с момента получения. Вердикт появится здесь. Отправлять заново не нужно.
lab-waiting-for-tools = Решение сохранено и засчитывается с момента получения. Оно будет проверено, когда у бота появятся нужные инструменты.
lab-repeated = Впервые вы отправили это { $sentAt }. Засчитывается один раз, с того момента.
lab-not-text = Это не zip и не текстовый файл в UTF-8. Сохраните исходник в UTF-8 и отправьте снова.
lab-too-large = Работа может занимать не больше { $most } МиБ. Уберите исполняемые файлы и большие картинки и отправьте снова.
lab-outside-server = Работа вне сервера не засчитывается ни в одно задание. Чтобы сдать её, отправьте её на сервере вашего курса.
lab-judged-again = Упражнение или проверка изменились, поэтому ваши решения проверены заново. Вот новые вердикты:
lab-changed = `{ $name }`, отправлено { $sentAt }: { $was } → **{ $now }**
lab-assignment = Задание
lab-handed-in = Сдано вовремя: **{ $name }**.
lab-handed-in-late = Сдано с опозданием: **{ $name }**.
lab-closed = Приём работ по **{ $name }** закрыт, поэтому эта не сдана. Преподаватель может продлить срок.
lab-unassigned = Этого упражнения не было ни в одном задании, поэтому преподаватели работу не видят. Отправьте её снова, когда задание появится.
lab-not-handed-in = Не сдано
lab-playing = В этой игре работает ваш код: { $names }. Её видите только вы.
lab-playing-whole = Это ваша программа { $names }. Первую строку бот уже ввёл скрыто, так что сразу отгадывайте.
lab-playing-other = В этом канале идёт ваша приватная игра **{ $running }**. Завершить её и запустить ваше последнее зачтённое решение **{ $wanted }**?
lab-ranked-by-instructions = Меньше всего инструкций на постоянных тестах. Эталон — результат образцового решения.
lab-ranked-by-bytes = Меньше всего байт кода и данных. Эталон — результат образцового решения.
lab-par = { $architecture } · эталон { $par }
lab-nobody = Здесь никого нет.
lab-exercise-added = `{ $name }` теперь есть в `/lab` этого сервера.
lab-exercise-replaced = `{ $name }` заменено. Тесты и код те же, поэтому вердикты и рейтинги сохранены.
lab-exercise-changed = `{ $name }` заменено, и решения проверяются заново. `/assignment results` покажет, сколько ещё ждут. Те, чей вердикт изменится, узнают об этом при следующем `/lab`.
lab-no-random = ⚠️ В нём нет случайных тестов. Учащийся видит каждый непройденный тест и может сдать упражнение, переписав эти ответы по одному. Чтобы этого не было, добавьте `random` в exercise.json.
lab-is-open = В нём нет ни `arm.s`, ни `aarch64.s`, поэтому оно открытое: принимается любая работа, а оценивает её человек через `/assignment review`.
lab-exercise-remove = Удалить `{ $name }` и его рейтинги? Отменить это нельзя. Решений учащихся будет удалено: { $count }.
lab-exercise-removed = Упражнение удалено вместе с решениями и рейтингами.
lab-storage = Сервер занимает { $used } из { $most } МиБ хранилища, из них { $students } МиБ — решения учащихся.
lab-storage-low = Когда место кончится, никто не сможет ничего сдать. Чтобы освободить его, выполните `/assignment remove` для проверенных заданий, затем нажмите кнопку. Она удалит все решения, кроме сданных, а также лучших и последних зачтённых. Остальное освобождают `/cartridge remove` и `/wordlist remove`.
lab-tries-erased = Пробные попытки удалены.
assignment-title = Задания
assignment-none = На этом сервере нет заданий. Администратор может выдать задание через `/assignment create`.
assignment-created = Новое задание: { $name }
assignment-extended = Срок продлён: { $name }
assignment-changed = Изменено: { $name }
assignment-due = Срок: { $time } ({ $zone }), { $dueAt }
assignment-penalty = За каждый начатый день опоздания снимается { $penalty } %.
assignment-closes = После { $time } работы не принимаются.
assignment-own-time = { $student } получает больше времени на **{ $name }** и видит это в `/assignment list`.
assignment-class-time = { $student }: для **{ $name }** снова действует общий срок.
assignment-overdue = Этот срок уже прошёл, поэтому всё, что сдадут теперь, будет с опозданием. Пока ничего не назначено. Если нужна другая дата, отправьте команду ещё раз.
assignment-how = Сдайте каждое упражнение через `/lab`, даже если решили его раньше. Засчитывается лучшая попытка, а если оценивает только человек, то последняя.
assignment-marks = ✅ готово · 🕒 с опозданием · ❌ не зачтено · ⏳ в очереди
assignment-results = Результаты: **{ $name }**. Учащихся, сдавших хоть что-то: { $students }. Время указано по { $zone }.
assignment-waiting = Сданных решений, которые ещё ждут проверки (их строки могут измениться): { $count }.
assignment-unmarked = Работ, которые ещё должен оценить человек: { $count }. Неизвестные баллы оставлены пустыми.
assignment-withdrawn = Учащихся, которые отозвали решения через `/forget` и не попали в список: { $count }.
assignment-returned = ⚠️ Учащихся, которые стёрли свои работы и оценки через `/forget` и сдали снова: { $count }, в том числе { $names }.
assignment-unreadable = ⚠️ Учащихся, чьи сохранённые работы повреждены, так что решения может не хватать: { $count }, в том числе { $names }. Попросите их отправить его ещё раз.
assignment-part = Это часть { $number } из { $count }. Распакуйте все части в одну папку.
assignment-remove = Удалить это задание? Сданные решения ({ $count }) и оценки удалятся вместе с ним, поэтому сначала сохраните эти файлы.
assignment-removed = Задание удалено.
assignment-sheet = По строке на учащегося и упражнение
assignment-sources = Работы учащихся и протоколы запусков
assignment-publish = Учащихся, чьи работы ещё не полностью оценены или проверены: { $count }. Публикацию нельзя отменить, и каждая новая оценка будет видна сразу.
assignment-published = Оценки за **{ $name }** опубликованы. Каждый видит только свои, здесь или в `/assignment list`.
mark-worth = Баллы: { $of }
mark-total = Итого: { $points }
mark-incomplete = … из { $of }
mark-unmarked = ждёт оценки, максимум { $of }
mark-waiting = проверяется, максимум { $of }
mark-unreadable = не читается, максимум { $of }
mark-judge-only = { $score } из { $of } за автопроверку, ещё { $rest } оценивает человек
mark-nothing = Ничего не сдано.
mark-counts = Засчитывается работа от { $time }.
mark-judge = Автопроверка: { $score } из { $of }
mark-rubric = Критерии: { $score } из { $of }. Оценка: { $names }
mark-late = Дней опоздания: { $days }
mark-penalty = Дней опоздания: { $days }, штраф { $penalty } %
mark-override = Баллы заданы вручную: { $score } ({ $name }).
mark-someone = Проверяющий
mark-own-newer = После оценки вы сдали новую работу. Прежняя оценка сохранена, а проверяющие видят новую работу.
mark-rounding = Баллы за упражнение округляются до сотых, половина округляется вверх.
mark-unpublished = До публикации оценок видны только баллы автопроверки.
review-counts = Учащихся: { $count }. Осталось оценить: { $left }.
review-signs = ✏️ оценить · 🆕 новая работа · ⏳ в очереди · ✅ готово
review-published = Оценки опубликованы, поэтому учащиеся сразу видят каждое изменение.
review-unpublished = До `/assignment publish` учащиеся не видят оценок.
review-hand-in = Работа { $number } из { $count }
review-has-mark = оценена
review-extended = Личный срок: { $time }
review-newer = После оценки сдана новая работа.
review-earlier = Работа { $number } оценена, итог: { $score }.
review-other-counts = Засчитывается работа { $number }.
review-waiting = Вердикта пока нет.
review-unreadable = Сохранённая работа повреждена. Попросите отправить её снова.
review-too-large = Файл был слишком велик, поэтому сохранена только попытка.
review-replaced = Это заменяет прежнюю оценку:

settings-title = Настройки
settings-on = вкл.
settings-off = выкл.
settings-language = Язык общих сообщений и стандартных слов. Сообщения, которые видит только игрок, приходят на языке его Discord.
settings-timezone = Сегодня { $day }, этот день закончится { $endsAt }.
settings-crowd-limit = Пока играет тот, кто начал игру, никто другой не может потратить больше половины жизней или попыток, а также последнюю из них.
settings-word-filter = Показывает неверное слово, только если оно есть в списке слов, и не даёт загадывать грубые слова.
settings-uploaders = Кому, помимо администраторов, доступна команда `/cartridge upload`.
settings-assistants = Кто, кроме администраторов, может проверять, оценивать, продлевать сроки и получать результаты через `/assignment`.
settings-managers-only = только администраторы
settings-daily-channel = Выберите канал, и бот будет каждый день публиковать там вчерашние итоги и новые задачи.
settings-daily-hour = Когда выходит сообщение дня, по часовому поясу выше.
settings-post-next = Следующее сообщение выйдет { $nextAt }.
settings-post-idle = Приостановлено: никто не играл { $days } дней. Возобновится, когда кто-нибудь сыграет в `/daily`.
settings-post-forbidden = Discord отклонил сообщение: не хватает прав. Боту там нужны «Просмотр канала», «Отправлять сообщения» и «Встраивать ссылки».
settings-post-gone = Discord не находит этот канал. Возможно, его удалили.
settings-post-rejected = Discord отклонил сообщение. Причина записана в журнале бота.
settings-post-retry = Бот попробует снова { $nextAt }.
settings-post-stopped = Сообщения остановлены. Задайте `daily-channel` заново, чтобы их возобновить.
settings-clocks-title = Часовой пояс меняет эти сроки
settings-clocks = Каждый срок истекает в тот же момент, но в новом поясе это другое время. Если вернуть прежнее время по часам, сроки сдвинутся, и список опоздавших может измениться.
settings-clocks-kept = Этим срокам возвращено прежнее время по часам, теперь в поясе { $zone }. Студенты увидят это в `/assignment list`.
settings-clocks-left = Ни один срок не сдвинут.
settings-clocks-gone = На этот вопрос уже ответили, или время с тех пор изменилось. Это нажатие не сдвинуло ни один срок.
settings-repaired = Настройки были повреждены и восстановлены
settings-lost-nothing = Ни один параметр и ни одна блокировка не потеряны.
settings-lost-options = Эти параметры не удалось прочитать, и они сброшены: { $options }. Задайте заново те, что вы меняли.
settings-lost-season = Номер сезона не удалось прочитать, и он сброшен на первый. Очки не стёрты, а `/moderate new-season` переходит к следующему.
settings-lost-bans = Список блокировок не удалось прочитать целиком. Действует блокировок: { $count }. Остальные потеряны, повторите их через `/moderate ban`.
permission-view-channel = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-embed-links = Встраивать ссылки
settings-banned =
    { $count ->
        [one] { $count } отстранённый игрок
        [few] { $count } отстранённых игрока
       *[many] { $count } отстранённых игроков
    }
moderate-banned = { $who } больше не может здесь играть. Результаты этого игрока скрыты.
moderate-banned-already = { $who } уже в списке отстранённых.
moderate-unbanned = { $who } снова может играть. Результаты этого игрока возвращены.
moderate-not-banned = { $who } не числится среди отстранённых.
moderate-end-season = Завершить сезон { $season }? Его итоги появятся здесь, а рейтинги начнутся с нуля. Он будет доступен как прошлый сезон, пока не закончится следующий. Победы и серии в `/stats` сохранятся.
moderate-season-over = Сезон { $season } завершён, и вот его итоги. Начинается новый сезон.
forget-in-server = Удалить ваше имя, результаты, серии, задачи дня, приватные игры и решения упражнений, включая сданные, на этом сервере? Отменить это нельзя, и сыграть сегодняшнюю задачу заново не получится.
forget-in-dm = Удалить ваше имя, результаты, серии, задачи дня, приватные игры и решения упражнений, включая сданные, в этой личной переписке? Отменить это нельзя, и сыграть сегодняшнюю задачу заново не получится.
forget-withdraws = ⚠️ Это отзовёт сданные вами решения, и у преподавателей не останется их результатов:
forget-cancelled = Ничего не удалено.
forget-done = Ваше имя и результаты здесь удалены.
forget-partly = Ваша запись была повреждена, поэтому часть результатов найти не удалось. Попросите владельца бота выполнить `armcade forget { $user }`.

help-about = Каждая игра — это программа на ассемблере ARM, которая работает на собственном эмулируемом процессоре. Игра в канале одна на всех, и следующего хода она ждёт 30 дней. Начните её с `solo:true`, чтобы ходили только вы, или с `private:true`, чтобы её видели только вы.
help-hangman = Отгадайте слово или фразу, пока из семи промахов не сложилось HANGMAN. Игру начинает `/hangman`: можно задать длину (`length`), тему (`theme`), язык (`language`) или `evil:true` — тогда слово будет уворачиваться. Нажимайте на буквы или называйте букву либо слово командой `/guess`. Каждая открытая буква приносит 1 очко.
help-mastermind = Разгадайте цветовой код, пока не закончились попытки. Игру начинает `/mastermind start`, а с `size:super` код будет сложнее. Нажимайте на цвета или введите `/mastermind guess R Y W G`. Попытка стоит 2 очка за каждый цвет на своём месте и 1 за каждый не на своём, а вы получаете столько, на сколько она превзошла лучшую из прежних.
help-wordmind = Угадайте слово за шесть попыток. Каждая буква отмечается: на месте, не там или её нет. `/wordmind start`, можно с `length`, `language` или `hard:true`. Затем нажмите кнопку или назовите слово через `/guess`. Очки считаются как в Mastermind.
help-points = Победный ход приносит ещё { $bonus }. Подсказка вдвое уменьшает очки за эту игру у всех, а скорость не учитывается. У вызовов отдельный рейтинг. Решённая задача дня даёт по { $daily } за каждую оставшуюся жизнь или за каждую неиспользованную попытку и за победную.
help-more = Ещё
help-commands =
    `/daily` — задача дня; вашу игру видите только вы
    `/challenge` — загадать слово или код остальным
    `/race` один секрет на всех, на время
    `/play` и `/type` — картридж, то есть сторонняя игра для ARM
    `/cartridge` — посмотреть список картриджей или загрузить свой
    `/asm` — написать и запустить код на ассемблере ARM
    `/lab` курс ARM с проверкой кода; `/assignment` что нужно сдать
    `/debug` — пройти ARM-код игры по шагам, в том числе назад
    `/giveup` — сдаться; может тот, кто начал игру, или модератор, а после { $minutes ->
        [one] { $minutes } минуты
        [few] { $minutes } минут
       *[many] { $minutes } минут
    } без ходов — любой
    `/leaderboard` и `/stats` — рейтинги и статистика
    `/wordlist`, `/settings` и `/moderate` — для тех, кто управляет сервером
    `/forget` — удалить здесь ваше имя и результаты

refusal-no-server-list = Здесь нет списка слов. Администратор сервера может добавить его командой `/wordlist upload`.
refusal-no-theme = Здесь нет такой темы или списка. Выберите один из предложенных вариантов.
refusal-theme-language = Эта тема или список на другом языке. Уберите `theme` или `language`.
refusal-evil-list-too-long = В этом списке слишком много слов для «Коварной виселицы»: она читает их все при каждой попытке. Выберите более редкую `length` или список покороче либо уберите `evil`.
refusal-no-cartridges = Картриджи не установлены. Владелец бота может добавить их через `ARMCADE_CARTRIDGES`.
refusal-no-cartridge-to-play = Такого картриджа нет. Выберите один из тех, что предлагает `/play`.
refusal-no-cartridge = Такого картриджа нет. Выберите один из предложенных.
refusal-not-running = Игра «{ $game }» здесь сейчас не идёт.
refusal-none-running = Здесь сейчас нет игры. Начните её командой `/hangman` или загляните в `/help`.
refusal-no-such-game = Такой игры нет. Список игр есть в `/help`.
refusal-just-won = Игра «{ $game }» только что закончилась: побеждает { $who }. Ваш ход не засчитан.
refusal-just-given-up = Игра «{ $game }» только что закончилась: { $who } сдаётся. Ваш ход не засчитан.
refusal-just-ended = Игра «{ $game }» только что закончилась, поэтому ваш ход не засчитан.
refusal-move-gone = Этот ход больше не ждёт: он уже отправлен или устарел. Его можно ввести снова.
refusal-already-running = Здесь уже идёт игра «{ $game }». Доиграйте её или завершите командой `/giveup`, а потом бросайте вызов.
refusal-typed-hint = Это не ход. Чтобы получить подсказку, нажмите «Подсказка» на поле.
refusal-typed-give-up = Это не ход. Чтобы завершить игру, введите `/giveup`.
refusal-own-challenge = Этот вызов бросили вы, так что отгадывают и берут подсказки остальные.
refusal-offensive-secret = Фильтр слов считает «{ $word }» грубостью. Загадайте что-нибудь другое.
refusal-challenge-alone = Для вызова нужен кто-то, кто будет отгадывать. Бросьте его на сервере.
refusal-race-alone = Для гонки нужны соперники. Начните её на сервере или в группе.
refusal-race-over = Эта гонка окончена. `/race` начнёт новую.
refusal-race-full = В гонке может быть не больше { $most } участников. Начните другую в другом канале.
refusal-raced = Вы уже участвовали в этой гонке. Присоединяйтесь к следующей.
refusal-race-sealed = Это закрыто, пока не выйдет время гонки. Попробуйте { $opensAt }.
refusal-hint-in-race = В гонке нет подсказок. Сделайте ход сами.
refusal-no-review = Разобрать можно только законченную и ещё сохранённую игру. Если это задача дня, сначала закончите свою.
refusal-solo = Это одиночная игра: ходит только тот, кто её начал. Вы можете сыграть свою приватно.
refusal-repeated = { $guess } уже называли. Попробуйте что-нибудь другое.
refusal-banned = Вы отстранены от игр на этом сервере. Отменить это могут его администраторы.
refusal-stats-hidden = Статистика этого игрока скрыта на этом сервере. Вернуть её могут его администраторы.
refusal-share-of-hangman =
    Вы потратили { $share ->
        [one] { $share } жизнь
        [few] { $share } жизни
       *[many] { $share } жизней
    } — это вся ваша доля в этой игре.
refusal-share-of-mastermind =
    Вы потратили { $share ->
        [one] { $share } попытку
        [few] { $share } попытки
       *[many] { $share } попыток
    } — это вся ваша доля в этой игре.
refusal-share-of-wordmind = { refusal-share-of-mastermind }
refusal-last-of-hangman = Последняя жизнь остаётся за тем, кто начал игру.
refusal-last-of-mastermind = Последняя попытка остаётся за тем, кто начал игру.
refusal-last-of-wordmind = { refusal-last-of-mastermind }
refusal-go-on = Вы сможете продолжить { $againAt }, если до этого не сделает ход тот, кто начал игру.
refusal-second-hint = Прошлым ходом уже была подсказка. Следующую можно взять после обычного хода.
refusal-second-hint-until = Прошлым ходом уже была подсказка. Следующую можно взять после обычного хода или { $againAt }, если не вернётся тот, кто начал игру.
refusal-nothing-picked = Вы пока ничего не выбрали. Выберите цвета, а затем нажмите «Проверить».
refusal-all-picked = Все цвета уже выбраны. Нажмите «Проверить» или «Убрать».
refusal-too-many-pickers =
    Цвета уже { $most ->
        [one] выбирает { $most } игрок
        [few] выбирают { $most } игрока
       *[many] выбирают { $most } игроков
    }, и больше на поле не помещается. Чтобы сделать ход, нажмите «Написать».
refusal-not-your-game = Сейчас завершить игру может только тот, кто её начал, или модератор. Остальные смогут { $idleAt }, если до этого никто не сделает ход.
refusal-not-your-challenge = Сейчас завершить игру может только автор вызова или модератор. Остальные смогут { $idleAt }, если до этого никто не сделает ход.
refusal-daily-closed = Эта задача дня уже закрыта. Сегодняшнюю откроет `/daily`.
refusal-daily-withdrawn = Сегодняшняя задача у вас уже была. Новая появится { $nextAt }.
refusal-daily-lost = Данные сегодняшней задачи утеряны. Новая появится { $nextAt }.
refusal-daily-unfinished = У вас нет завершённой задачи за { $day }.
refusal-nothing-to-share = Эта игра больше не хранится, поэтому поделиться ею нельзя.
refusal-just-shared = Вы только что чем-то поделились. Снова это можно будет сделать { $againAt }.
refusal-too-many-games = Вы начали столько игр, сколько разрешено за сутки. Присоединитесь к чужой игре или попробуйте снова { $againAt }.
refusal-no-proof = Для этой игры нет доказательства. Доказательства хранятся 30 дней после конца игры.
refusal-no-earlier-daily = Более ранних задач здесь не сохранилось. Доказательства хранятся 30 дней.
refusal-proof-sealed = Доказательство выдало бы ответ на задачу дня. Оно откроется { $opensAt } — здесь и в рейтинге за тот день.
refusal-ranked-by-day = Рейтинг по дням есть только у задач дня. Выберите одну из них в параметре `game`.
refusal-too-many-bans =
    На сервере можно отстранить не больше { $most ->
        [one] { $most } игрока
        [few] { $most } игроков
       *[many] { $most } игроков
    }, и этот предел достигнут. Сначала верните кого-нибудь в игру.
refusal-season-over = Этот сезон уже завершён. Его итоги покажет `/leaderboard period:last season`.
refusal-no-last-season = Сейчас идёт первый сезон. Администратор может завершить его командой `/moderate new-season`.
refusal-not-in-server = Это работает только на серверах. Попробуйте на том, которым вы управляете.
refusal-needs-bot = Для этого сам бот должен быть на сервере. Его может пригласить управляющий сервером.
refusal-not-manager = Для этого нужно право «Управлять сервером». Обратитесь к тому, у кого оно есть.
refusal-not-marker = Это доступно администраторам и ассистентам сервера. Администратор может назначить роль ассистентов в `/settings`.
refusal-everyone-assists = Тогда каждый учащийся сможет читать и оценивать чужие работы. Выберите роль, которая есть только у ассистентов.
refusal-own-mark = Ассистент не может оценивать свою работу или продлевать свой срок. Обратитесь к другому проверяющему.
refusal-overtaken = ⚠️ Эту страницу изменил другой проверяющий или новые критерии, поэтому ничего не сохранено. Вот её текущий вид.
refusal-hand-in-gone = Этой работы больше нет в задании. Остальные покажет `/assignment review`.
refusal-nothing-handed-in = У этого учащегося нет работ в задании. Поставить баллы всё равно можно через `/assignment mark`.
refusal-bad-points = Укажите число от 0 до { $most }: столько стоит это упражнение.
refusal-empty-mark = Укажите `points:`, `comment:` или и то и другое. Вернуть вычисленные баллы можно кнопкой в `/assignment review`.
refusal-bad-worth = Пишите баллы за упражнение после двоеточия, например `gcd:7.5`. Допустимо от 0 до { $most }.
refusal-closes-early = Приём закрылся бы раньше срока. Укажите более поздний `closes:` или `closes:never`.
refusal-no-extension = Это не позже общего срока, поэтому времени не прибавится.
refusal-too-many-extensions = В задании может быть не больше { $most } продлений. Перенесите срок через `/assignment edit`.
refusal-published = Эти оценки уже опубликованы.
refusal-not-yours-to-share = Это работа учащегося, поэтому ею нельзя поделиться.
refusal-open-unranked = Это упражнение оценивает человек, поэтому рейтинга у него нет.
refusal-cannot-post = Бот не может писать в { $channel }, поэтому ничего не изменилось. Дайте ему там эти права или выберите другой канал: { $missing }
refusal-no-zone = Такого часового пояса нет, поэтому ничего не изменилось. Введите по-английски название ближайшего крупного города и выберите вариант из списка, например `Europe/Paris`.
refusal-zone-abbreviation = Сокращение может означать разные часовые пояса, поэтому ничего не изменилось. Укажите свой по городу, например { $zones }.
refusal-no-language = Такого языка нет, поэтому ничего не изменилось. Укажите его двухбуквенный код, например `sv` или `pl`, или выберите вариант из списка.
refusal-list-too-long = Этот файл больше 1 МБ. Загрузите список покороче.
refusal-bad-list-name =
    В названии списка могут быть буквы, цифры, пробелы и дефисы, всего не больше { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }.
refusal-list-name-taken = `{ $name }` — одна из встроенных тем бота. Назовите список по-другому.
refusal-too-many-lists =
    На сервере может быть не больше { $most ->
        [one] { $most } списка с названием
        [few] { $most } списков с названиями
       *[many] { $most } списков с названиями
    }. Замените один из них или сначала удалите его командой `/wordlist remove`: { $names }
refusal-upload-gone = Эта загрузка уже неактуальна: её сохранили, отменили или заменили другой, либо её срок истёк. Что сохранено, покажет `/wordlist show`.
refusal-turn-stopped = Пока выполнялся ваш ход, в игре сдались, поэтому он не засчитан.
refusal-start-stopped = Картридж был остановлен до появления первого экрана.
refusal-uploads-off = Загрузка картриджей отключена. Владелец бота может разрешить её через `ARMCADE_UPLOADS=on`.
refusal-not-uploader = Для загрузки нужно право «Управлять сервером» или роль, которую администратор укажет в `/settings uploaders`.
refusal-bad-cartridge-name = Название картриджа — не больше 32 символов: буквы, цифры, пробелы, точки и дефисы. Укажите его в `name`.
refusal-no-upload = На этот сервер не загружали картридж с таким названием. Какие есть, покажет `/cartridge list`.
refusal-too-many-cartridges = На сервер уже загружено максимальное число картриджей: { $most }. Замените один из них или сначала удалите его командой `/cartridge remove`.
refusal-over-quota = Тогда сервер превысит свои { $most } МиБ хранилища, поэтому ничего не изменилось. Администратор может освободить место через `/cartridge remove`, `/wordlist remove`, `/assignment remove` или `/giveup` и увидеть занятое в `/cartridge list`.
refusal-cartridge-too-big = Этот файл больше 8 МиБ. Загрузите только исполняемый файл и те файлы, которые он читает.
refusal-not-your-cartridge = `{ $name }` — чужой картридж: изменить его может только тот, кто его загрузил, или администратор. Чтобы загрузить свой, укажите другое название в `name`.
refusal-cartridge-name-taken = У владельца бота уже есть картридж с названием `{ $name }`. Укажите для своего другое название в `name`.
refusal-cartridge-unusable = Это нельзя запустить как картридж:
refusal-not-debuggable = Отладчик показал бы код и файлы этого картриджа, а автор этого не разрешил. Он может загрузить его с `debug:true` или добавить `"debug": true` в манифест.
refusal-nothing-to-debug = Эта игра больше не хранится. `/debug` откроет новую копию.
refusal-run-gone = Этот сеанс отладки закончился: он живёт сутки после последнего нажатия, и хранятся только последние { $most }. `/debug` откроет новый.
refusal-share-gone = Этот общий сеанс закончился: он живёт неделю, если данные игрока не были стёрты.
refusal-too-many-shares = У вас уже столько общих сеансов, сколько можно хранить здесь. Каждый живёт неделю, а затем освобождает место.
refusal-debugging-closed = Этот картридж удалён или закрыт для отладки, поэтому сеанс закончен.
refusal-another-author = Автор `{ $name }` — { $who }. Заменить картридж? Тогда автором станете вы, а прежний автор не сможет его менять.
refusal-sources-or-executable = В архиве есть исходники на ассемблере и уже собранная программа, которая может быть старее: **{ $executables }**. Что запускать?
refusal-replacing-gone = Эта загрузка больше не ждёт ответа. Загрузите файл ещё раз.
refusal-lab-off = Сборка кода отключена. Владелец бота может разрешить её через `ARMCADE_LAB=on`.
refusal-no-jail = Загруженные программы не могут работать: на сервере бота нет изоляции для них. Ничего не потеряно. `armcade doctor` подскажет владельцу, что делать.
refusal-lab-unavailable = `ARMCADE_LAB` включена, но на сервере бота нет ассемблера или изоляции для него. `armcade doctor` подскажет владельцу, что установить.
refusal-no-exercise = Упражнения { $name } нет. Список — в `/lab`.
refusal-which-exercise = Укажите в `exercise:`, для какого упражнения этот файл.
refusal-which-file = Приложите то, что сдаёте, через `file:`.
refusal-file-lost = Файл этой работы повреждён в хранилище. Его нужно отправить снова.
refusal-submission-gone = Это решение больше не хранится. По каждому упражнению хранятся последние ({ $most }): откройте его через `/lab`.
refusal-too-much-submitted = Решение не принято: ваши решения здесь уже занимают все ваши { $most } МиБ. Попросите администратора освободить место через `/assignment remove`.
refusal-no-room-to-submit = Решение не принято: хранилище сервера заполнено. Сообщите администратору: `/assignment list` покажет ему, как освободить место. Затем отправьте решение ещё раз.
refusal-exercise-changed = После этого вердикта упражнение изменилось. Отправьте решение снова.
refusal-exercise-unusable = Это упражнение нельзя использовать. Формат описан в docs/exercises.md из Armcade.
refusal-exercise-too-big = Файл больше 8 МиБ. Заархивируйте только папку упражнения.
refusal-bad-exercise-name = Имя упражнения — до 32 латинских букв, цифр и подчёркиваний. Задайте его через `name:`.
refusal-exercise-name-taken = `{ $name }` — упражнение из курса. Задайте своему другое имя через `name:`.
refusal-too-many-exercises = Предел собственных упражнений сервера — { $most }. Освободите место через `/exercise remove`.
refusal-not-own-exercise = На этот сервер не загружали упражнение с таким именем. Упражнения курса удалить нельзя.
refusal-exercise-assigned = Это упражнение входит в задание **{ $name }**. Сначала выполните `/assignment edit`.
refusal-no-assignment = Задания с таким названием нет. Список — в `/assignment list`.
refusal-not-assigned = Этого упражнения нет в задании. Состав заданий — в `/assignment list`.
refusal-assignment-name-taken = Задание **{ $name }** уже есть. Выберите другое название или измените его через `/assignment edit`.
refusal-assignment-unchanged = Это ничего не изменит. Укажите другой `due:` или весь новый список в `exercises:`.
refusal-question-gone = На этот вопрос уже ответили, или он устарел. `/assignment list` покажет, что назначено.
refusal-too-many-assignments = Предел заданий на сервере — { $most }. Освободите место через `/assignment remove`.
refusal-bad-assignment = Заданию нужны название не длиннее { $length } символов и от 1 до { $most } упражнений.
refusal-bad-due = Это не дата и время. Укажите год, месяц и день, затем часы и минуты, например 2027-02-15 23:59.
refusal-build-it = В загрузке нет исполняемого файла. Его можно собрать на Raspberry Pi командой `gcc -o game game.s` и загрузить.
refusal-not-built = Этот код не собран.
refusal-no-source = В этом сообщении нет ни блока кода, ни файла.
refusal-source-gone = Этот запуск уже не хранится: остаются только последние { $most }, на 30 дней. `/asm` начнёт новый.
refusal-too-many-runs = Запусков в минуту может быть не больше { $most }. Попробуйте снова { $againAt }.
refusal-too-long-to-edit = В этом коде больше { $most } символов, и в форму он не поместится. Измените файл и отправьте его снова.
refusal-not-waiting = Здесь программа не ждёт ввода. Нажимайте «Дальше», пока она его не попросит.
refusal-too-much-typed = В этот сеанс больше не помещается ввод. Вернитесь и введите меньше или откройте новый через `/debug`.
refusal-action-cancelled = Действие остановлено: вы начали заново раньше, чем оно закончилось.
refusal-debugging-sealed = Отладчик выдал бы ответ на задачу дня. Её можно будет открыть { $opensAt }.
refusal-not-on-discord = Этот файл находится не в Discord. Прикрепите его к самой команде.
refusal-not-handed-over = Discord не передал файл, поэтому ничего не изменилось. Загрузите его ещё раз.
refusal-no-channel = Для игры нужен канал. Попробуйте на сервере или в личных сообщениях.
refusal-unknown = Эта версия Armcade такого не умеет. Что она умеет, расскажет `/help`.
refusal-unknown-control = Эта версия Armcade не знает такой кнопки или меню. Повторите команду, после которой это появилось, например `/leaderboard`. Все команды есть в `/help`.
refusal-player-too-fast =
    Слишком быстро: в очереди уже { $most ->
        [one] { $most } ваш ход
        [few] { $most } ваших хода
       *[many] { $most } ваших ходов
    }, поэтому этот не засчитан. Попробуйте чуть позже.
refusal-channel-too-fast =
    В очереди этого канала уже { $most ->
        [one] { $most } ход
        [few] { $most } хода
       *[many] { $most } ходов
    }, поэтому ваш не засчитан. Попробуйте чуть позже.

failure-too-long = Это заняло слишком много времени. Попробуйте ещё раз.
failure-plain = Discord не принял сообщение целиком, вот его текст. `/help` покажет команды для игры.
failure-automod = Автомод этого сервера заблокировал текст, который был здесь, поэтому он пропущен. Кнопки по-прежнему работают.
failure-store-unsure = База данных бота перестала отвечать, не успев подтвердить ваш ход. Чуть позже посмотрите на поле и, если хода там нет, повторите его.
failure-store = База данных бота сейчас недоступна, поэтому ваш ход не засчитан. Ничего не потеряно: попробуйте чуть позже.
failure-submission = База данных бота сейчас недоступна, поэтому решение не принято. Отправьте его ещё раз чуть позже.
failure-submission-unsure = База данных бота перестала отвечать, поэтому решение могло не сохраниться. Отправьте его ещё раз без изменений: если оно сохранилось, оно засчитается один раз, с первой отправки.
failure-engine = Ваш ход не засчитан. { $cause }
failure-worker = Процесс, который запускает картриджи и читает файлы, дал сбой, поэтому ничего не изменилось. Попробуйте снова. Игра осталась прежней, а `/giveup` завершит её.
failure-newer = Эти данные сохранены более новой версией Armcade и оставлены как есть. Попросите владельца бота обновить его.
failure-damaged = Сохранённая запись повреждена и оставлена как есть.
failure-mend-game = Команда `/giveup` уберёт её в сторону, и можно будет начать новую игру.
failure-mend-words = Её заменит команда `/wordlist upload` или `/wordlist remove`.
failure-mend-cartridge = Её заменит команда `/cartridge upload` или `/cartridge remove`.
failure-mend-exercise = Администратор может загрузить упражнение заново.
failure-mend-settings = Если администратор вызовет `/settings`, она будет восстановлена, а всё, что читается, сохранится.
failure-mend-other = Доиграйте любую игру до конца, и появится новая запись.
failure-other = В боте что-то пошло не так, поэтому ваш ход не засчитан. Причина записана в его журнале.
