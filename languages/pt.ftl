### Model-written translation of en.ftl, which has the notes for translators.

command-hangman = Comece um jogo da Forca neste canal ou veja a partida em andamento
command-hangman-length = Letras da palavra; 0 para qualquer tamanho. Sem isso, as palavras padrão têm cinco ou mais
command-hangman-theme = Quais palavras usar: um tema ou uma lista deste servidor
command-hangman-evil = A palavra foge dos seus palpites
command-hangman-language = O idioma das palavras. O padrão é o deste servidor
command-solo = Só você pode jogar
command-private = Uma partida só sua, que só você vê
command-guess = Dar um palpite na Forca ou no Wordmind que você joga aqui
command-guess-text = Uma letra ou a palavra
command-mastermind = Decifre um código de cores
command-mastermind-start = Comece um Mastermind neste canal ou veja a partida em andamento
command-mastermind-size = O Super tem mais cores, mais pinos e mais palpites
command-mastermind-guess = Adivinhe o código. Se não houver partida em andamento, começa uma
command-mastermind-code = As letras das cores, por exemplo R Y W G
command-wordmind = Encontre uma palavra em seis palpites
command-wordmind-start = Começar Wordmind neste canal, ou mostrar o jogo em andamento
command-wordmind-hard = Cada palpite deve usar todas as letras já encontradas
command-wordmind-length = Letras da palavra. O padrão é 5
command-wordmind-guess = Tentar uma palavra. Começa um jogo se não houver nenhum
command-wordmind-word = Seu palpite
command-game = Qual jogo
command-daily = Jogue o enigma de hoje em particular. É o mesmo para todo mundo aqui
command-challenge = Desafie o pessoal deste canal com uma palavra ou um código secreto
command-race = Disputar o mesmo segredo com os outros, cada um em um tabuleiro privado
command-race-minutes = Quanto dura. O padrão é 5
command-play = Inicie um cartucho neste canal ou veja o que está em andamento
command-play-game = Qual cartucho
command-type = Envie uma linha para o cartucho deste canal
command-type-text = O que digitar
command-cartridge = Os cartuchos deste servidor: jogos ARM que qualquer pessoa daqui pode jogar
command-cartridge-upload = Adicione ou substitua um cartucho
command-cartridge-file = Um executável Linux para ARM, um arquivo .s ou um zip com eles e seus arquivos. Até 8 MiB
command-cartridge-name = O nome do cartucho. O padrão é o nome do arquivo
command-cartridge-debug = Qualquer pessoa poderá usar /debug nele e ler seu código e seus arquivos
command-debug = Execute passo a passo uma cópia privada de um jogo, para a frente e para trás
command-cartridge-list = Veja os cartuchos que podem ser jogados aqui
command-cartridge-remove = Remova um cartucho que você enviou, ou qualquer um se você gerencia o servidor
command-asm = Monte e execute assembly ARM, em particular
command-asm-file = Um arquivo .s. Sem ele, você digita o código
command-asm-arch = arm de 32 bits ou aarch64 de 64. Por padrão, a que montar
command-lab = Um curso de assembly ARM que avalia o seu código
command-lab-exercise = Qual exercício
command-lab-file = Sua solução, num .s ou num zip. Se for para uma tarefa, os administradores podem lê-la
command-lab-assignment = Entrega o arquivo a todos os exercícios desta tarefa
command-assignment = Exercícios para entregar até um prazo
command-assignment-create = Criar uma tarefa, ou estender o prazo
command-assignment-edit = Mudar as datas, a penalidade ou os exercícios de uma tarefa, e manter as entregas
command-assignment-name = O nome da tarefa
command-assignment-exercises = Exercícios com seus pontos, como gcd:10, hangman:30. O padrão é 10
command-assignment-due = Como 2027-02-15 23:59, no fuso horário do servidor
command-assignment-closes = Nada é aceito depois deste horário. Escreva never para tirá-lo
command-assignment-late-penalty = A porcentagem perdida por dia iniciado. O padrão é 0
command-assignment-list = As tarefas e o que você entregou
command-assignment-extend = Dar a um estudante um prazo próprio
command-assignment-student = Qual estudante
command-assignment-review = Ver a turma, e jogar e avaliar cada entrega
command-assignment-mark = Dar pontos no lugar dos calculados, ou um comentário
command-assignment-points = Os pontos finais do exercício. Não sofrem penalidade
command-assignment-comment = O estudante lê quando as notas forem publicadas
command-assignment-publish = Deixar cada estudante ver suas notas e comentários
command-assignment-results = Uma planilha com os resultados e um zip com o código
command-assignment-exercise = Só este exercício
command-assignment-format = details tem uma linha por exercício, e totals uma por estudante
command-assignment-remove = Remover uma tarefa e receber seus últimos resultados
command-exercise = Os exercícios próprios deste servidor
command-exercise-upload = Adicionar ou substituir um exercício
command-exercise-file = Um zip da pasta dele, ou só o enunciado como arquivo .md
command-exercise-name = Por padrão, o nome da pasta
command-exercise-remove = Remover um exercício, com seus envios e classificações
command-giveup = Encerre uma partida daqui, seu enigma diário ou sua partida privada, e revele o segredo
command-giveup-game = Qual delas, se houver várias em andamento
command-leaderboard = O ranking deste canal
command-leaderboard-game = Um jogo, os desafios ou um enigma diário
command-leaderboard-period = O total conta desde o início da temporada; as semanas, desde segunda-feira
command-leaderboard-scope = Este canal ou todos juntos
command-leaderboard-page = Dez jogadores por página
command-leaderboard-cartridge = Os recordes de um cartucho
command-leaderboard-exercise = As soluções mais rápidas e menores de um exercício
command-stats = As estatísticas de um jogador neste servidor
command-stats-player = De quem; por padrão, as suas
command-wordlist = As palavras deste servidor para a Forca
command-wordlist-upload = Adicione ou substitua uma lista de palavras
command-wordlist-file = Texto ou CSV em UTF-8, de até 1 MB: palavras ou frases, com ou sem pistas
command-wordlist-name = O nome da lista. Sem nome, ela vira a lista padrão deste servidor
command-wordlist-language = O idioma das palavras, por exemplo sv ou pl. O padrão é o deste servidor
command-wordlist-show = Veja o que foi aceito e o que foi ignorado
command-wordlist-remove = Remova uma lista de palavras
command-settings = Veja ou mude como se joga aqui
command-settings-language = O idioma das mensagens públicas e das palavras padrão
command-settings-timezone = O fuso horário que marca o início dos dias, das semanas e dos meses
command-settings-crowd-limit = Impeça que outros percam uma partida enquanto quem a começou está jogando
command-settings-word-filter = Oculte palavras erradas que não estão em nenhuma lista e recuse segredos ofensivos
command-settings-uploaders = Um cargo que pode enviar cartuchos, além de quem gerencia o servidor
command-settings-assistants = Um cargo que pode revisar, avaliar, prorrogar e obter resultados, além dos administradores
command-settings-daily-channel = Publique todo dia neste canal quem resolveu os enigmas de ontem e os enigmas novos
command-settings-daily-hour = A hora da publicação diária, de 0 a 23, no fuso horário do servidor
command-moderate = Impeça jogadores de participar ou comece uma nova temporada
command-moderate-ban = Impeça alguém de jogar neste servidor e oculte os resultados dessa pessoa
command-moderate-unban = Deixe alguém voltar a jogar, com os resultados que tinha
command-moderate-player = Quem
command-moderate-new-season = Publique a classificação final e zere os rankings
command-forget = Apague seu nome e seus pontos neste servidor ou nesta DM
command-help = Regras, comandos e como ganhar pontos

button-play-again = Jogar de novo
button-new-game = Nova partida
button-play = Jogar { $game }
button-play-in-private = Jogar em privado
button-play-in-channel = Jogar no canal
button-proof = Comprovante
button-review = Análise
button-join = Entrar
button-race-again = Outra corrida
button-yesterdays-proof = Comprovante de ontem
button-earlier-proof = Comprovante anterior
button-share = Compartilhar resultado
button-undo = Desfazer
button-guess = Chutar
button-type = Digitar
button-end-input = Fim da entrada
button-enter = Enter
button-hint = Dica
button-give-up = Desistir
button-keep-playing = Continuar jogando
button-try-again = Tentar de novo
button-finish-daily = Terminar
button-todays-daily = Jogar o de hoje
button-todays-ranking = Ranking de hoje
button-previous = Anterior
button-next = Próxima
button-day-before = Dia anterior
button-day-after = Dia seguinte
button-erase = Apagar
button-erase-tries = Apagar tentativas de treino
button-cancel = Cancelar
button-set-anyway = Definir mesmo assim
button-new-season = Começar nova temporada
button-swap = Encerrar e trocar
button-managers-only = Só quem gerencia pode enviar
button-no-assistants = Só administradores avaliam
button-no-post = Desativar publicação diária
button-keep-clocks = Manter os horários
button-leave-clocks = Aceitar os novos horários
button-dismiss = Dispensar o aviso
button-save-list = Salvar esta lista
button-drop-first = Tirar primeira linha
button-drop-last = Tirar última linha
button-keep-rows = Repor as linhas
button-drop-numbers = Tirar os números
button-keep-numbers = Manter os números
button-skip-clueless = Pular linhas sem dica
button-keep-clueless = Manter linhas sem dica
button-debug = Depurar
button-back = Voltar
button-step = Passo
button-over = Pular
button-continue = Seguir
button-edit = Editar
button-submit = Enviar
button-open = Abrir { $name }
button-start-in = Começar em { $architecture }
button-latest-verdict = Último veredito
button-look-again = Ver de novo
button-play-it = Jogar
button-ranking = Classificação
button-start-marking = Começar a avaliar
button-files = Arquivos
button-comment = Comentário
button-points = Definir pontos
button-full-marks = Tudo certo
button-no-marks = Nada certo
button-keep-mark = Manter a nota
button-next-part = Próxima parte
button-publish-anyway = Publicar mesmo assim
button-my-points = Meus pontos
button-by-instructions = Por instruções
button-by-bytes = Por bytes
button-show-others = Compartilhar
button-open-copy = Abrir minha cópia
button-replace = Substituir
button-build-sources = Compilar o código-fonte
button-use-executable = Usar o executável

menu-hangman = { $letters } · Palavra · Dica · Desistir
menu-hangman-race = { $letters } · Palavra · Desistir
menu-guess-word = Chutar a palavra
menu-hint-cost = Uma letra, em troca de uma vida e metade dos pontos
menu-already-guessed = Já foi tentada
menu-words-from-column = Palavras: coluna { $column }
menu-words-from-columns = Palavras: colunas { $columns }
menu-words-from-lines = Palavras: cada linha inteira
menu-words-from-cells = Palavras: todas as células
menu-clues-from-column = Pistas: coluna { $column }
menu-no-clues = Pistas: nenhuma
menu-split-at = Colunas: separadas por “{ $mark }”
menu-split-at-tabs = Colunas: separadas por tabulações
menu-debugger = Pontos de parada · Memória · Mais
menu-breakpoint = Criar um ponto de parada
menu-clear-breakpoint = Remover o ponto de parada { $place }
menu-run-back = Voltar ao último ponto de parada
menu-memory = Ver a memória
menu-last-write = Voltar à última escrita
menu-show-stack = Mostrar a pilha
menu-hide-stack = Ocultar a pilha
menu-show-floats = Mostrar os registradores de ponto flutuante
menu-hide-floats = Ocultar os registradores de ponto flutuante
menu-output = Receber toda a saída em um arquivo
menu-format-bytes = Memória em bytes
menu-format-words = Memória em palavras
menu-format-doublewords = Memória em palavras de 64 bits
menu-format-signed = Memória em números com sinal
menu-format-text = Memória como texto
menu-into-libc = Entrar também na libc
menu-over-libc = Voltar a pular a libc
menu-restart = Voltar ao início
menu-send-key = Enviar uma tecla
menu-open-exercise = Abrir um exercício
menu-open-verdict = Abrir um veredito
menu-open-student = Abrir um estudante
menu-other-work = Outras entregas, ou a turma
menu-whole-class = A turma toda
menu-rubric = Dar ou tirar um critério
menu-open-file = Abrir um arquivo
menu-own-points = Como seus pontos são calculados
theme-standard = Palavras padrão
theme-server = Palavras deste servidor
theme-animals = Animais
theme-computing = Informática
theme-countries = Países
theme-films = Filmes
theme-food = Comida
theme-home = Casa
theme-music = Música
theme-nature = Natureza
theme-science = Ciência
theme-sports = Esportes

modal-word = Adivinhe a palavra
modal-word-label = Errar a palavra custa uma vida
modal-guess-label = Uma palavra de { $length } letras
modal-code = Adivinhe o código
modal-code-label = Escolha { $pegs } entre { $colors }
modal-line = Digite uma linha
modal-line-label = Seu texto
modal-set-word = Escolha uma palavra
modal-set-word-label = Uma palavra ou uma frase. Só você vê
modal-set-short-word = De 4 a 7 letras. Só você vê
modal-set-code = Escolha um código. Só você vê
modal-set-code-label = As letras das cores
modal-breakpoint = Criar um ponto de parada
modal-place-label = Número da linha, símbolo ou endereço hex
modal-memory = Ver a memória
modal-memory-label = Símbolo, registrador, endereço; vazio oculta
modal-last-write = Voltar à última escrita
modal-last-write-label = Um registrador, símbolo ou endereço como [r1]
modal-source = Executar assembly ARM
modal-source-label = Algumas instruções ou um programa inteiro
modal-solution-label = Sua solução
modal-points = Pontos finais, de 0 a { $most }
modal-points-empty = Deixe vazio para usar os calculados

picture-won = Vitória!
picture-lost = Fim de jogo
picture-code = Cód.
picture-correct = Lugar certo
picture-misplaced = Outro lugar

hangman-won =
    Parabéns! Você descobriu minha palavra em { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    } e ainda tinha { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    }!
hangman-lost = Você completou HANGMAN.
hangman-secret = Minha palavra era { $word }.
hangman-too-long = Isso é longo demais.
hangman-no-guess = O palpite deve ser uma letra de A a Z ou a palavra inteira.
hangman-no-guess-in-alphabet = O palpite deve ser uma das letras { $letters } ou a palavra inteira.
hangman-repeat = Você já tentou { $guess }. Tente outra coisa.
hangman-wrong-length =
    Minha palavra tem { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }. Tente uma letra ou uma palavra desse tamanho.
hangman-wrong-digits = Esses não são os algarismos da minha palavra. Digite-os como aparecem, ou deixe-os de fora.
hangman-no-such-length = Não tenho palavras desse tamanho. Escolha entre { $lengths } ou 0 para qualquer tamanho.
hangman-last-life = Uma dica custa uma vida, e esta é a sua última. Dê um palpite.
hangman-last-letter = Só falta uma letra, e essa é com você.
hangman-bad-word = A palavra deve ter pelo menos 2 letras e no máximo 60 caracteres. Além de letras do alfabeto, pode ter espaços, números e pontuação.
mastermind-feedback =
    { $correct ->
        [0] { $correct } cores certas
        [one] { $correct } cor certa
       *[other] { $correct } cores certas
    } no lugar certo
    { $misplaced ->
        [0] { $misplaced } cores certas
        [one] { $misplaced } cor certa
       *[other] { $misplaced } cores certas
    } no lugar errado
mastermind-won =
    Você decifrou o código em { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }!
mastermind-lost = Os palpites acabaram.
mastermind-secret = O código era { $code }.
mastermind-hint =
    Dica: { $count ->
        [one] resta { $count } código possível
       *[other] restam { $count } códigos possíveis
    }. Tente { $code }.
mastermind-too-long = Isso é longo demais.
mastermind-wrong-count =
    Você digitou { $count ->
        [0] { $count } cores
        [one] { $count } cor
       *[other] { $count } cores
    }.
mastermind-no-color = Tem algo aí que não é uma cor.
mastermind-no-code =
    Um código tem { $pegs ->
        [one] { $pegs } cor
       *[other] { $pegs } cores
    } entre { $colors } (ou de 1 a { $last }).
mastermind-repeat = Você já tentou { $code }. Tente outro código.
wordmind-won = Você encontrou a palavra em { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }!
wordmind-secret = A palavra era { $word }.
wordmind-hint = Dica: { $count ->
        [one] { $count } palavra ainda serve
       *[other] { $count } palavras ainda servem
    }. Tente { $word }.
wordmind-wrong-length = Um palpite é uma palavra de { $count } letras.
wordmind-no-word = Essa não está na minha lista de palavras.
wordmind-repeat = Você já tentou { $word }. Tente outra palavra.
wordmind-must-keep = Modo difícil: a letra { $place } deve ser { $letter }.
wordmind-must-use = Modo difícil: o palpite deve ter { $letter }{ $count ->
        [one] {""}
       *[other] {" "}pelo menos { $count } vezes
    }.
wordmind-bad-word = A palavra deve ter de 4 a 7 letras, e nada mais.

game-hangman = Forca
game-mastermind = Mastermind
game-wordmind = Wordmind
game-cartridge = cartucho
board-evil-hangman = Forca do mal
board-super-mastermind = Super Mastermind
board-a-player = Alguém
board-and-more = e mais { $count }
board-practice = Treino sem pontos: há pouquíssimas palavras desse tamanho
board-own-code = Seu próprio código · privado, sem pontos
board-daily = Enigma diário · { $day }
board-solo = Partida solo
board-private = Partida privada
board-race = Corrida · privada, sem pontos
board-challenge = Desafio de { $who }
board-challenge-by-nobody = Desafio de alguém
board-points = Pontos
board-challenge-points = Pontos de desafio
board-halved = { $points }, pela metade por uso de dica
board-players = Participantes
board-ordinal = { $rank }º
board-rank-new = { $rank } no canal
board-rank-so-far = { $rank } até agora
board-rank-same = continua em { $rank }
board-rank-up = sobe de { $was } para { $rank }
board-rank-down = cai de { $was } para { $rank }
board-streak = sequência de { $count }
board-streak-over = fim da sequência de { $count }
board-stopped = O programa foi interrompido
board-gave-up = { $who } desistiu
board-moved = Este tabuleiro agora está [mais abaixo]({ $link }).
board-daily-moved = Este enigma diário tem um tabuleiro mais recente.
board-private-moved = Esta partida tem um tabuleiro mais recente.
board-length =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
board-clue = Pista: { $clue }
board-letters-guessed = Letras tentadas: { $letters }
board-no-letters-guessed = Letras tentadas: nenhuma ainda
board-wrong-words = Palavras erradas: { $words }
board-lives-lost = Vidas perdidas: { $lives }
board-no-lives-lost = Vidas perdidas: nenhuma
board-found-letter = { $who } acertou a letra { $letter }
board-found-word = { $who } acertou a palavra
board-missed = { $who } errou com { $guess }
board-took-letter-hint = { $who } pediu uma dica: { $letter }
board-took-earlier-hint = Dica pedida antes por { $who }
board-took-hint = Dica pedida por { $who }.
board-break-the-code =
    Decifre meu código de { $pegs ->
        [one] { $pegs } cor, que pode se repetir
       *[other] { $pegs } cores, que podem se repetir
    }:
board-hint-halves = Uma dica corta os pontos pela metade.
board-guessers = Palpite { $guessers }
board-guesser = { $number } de { $who }
board-picking = { $who } está escolhendo: { $pegs }
board-codes-left = Códigos possíveis após cada palpite: { $counts }
board-guesses-left =
    { $count ->
        [one] Resta { $count } palpite
       *[other] Restam { $count } palpites
    }
board-keys = ● lugar certo ○ outro lugar
board-hard = difícil
board-find-the-word = Encontre minha palavra de { $length } letras.
board-hard-rule = Um palpite deve manter cada ✅ no lugar e usar cada 🔸.
board-in-word = Na palavra: { $letters }
board-untried = Não tentadas: { $letters }
board-marks = ✅ certa 🔸 outro lugar ⬛ não há
board-game-over = Fim de jogo
board-program-ended = O programa terminou.
board-score = Pontuação
board-scored = { $who } marcou { $score }
board-latest-line = Última linha de { $who }
board-latest-key = Última tecla de { $who }
board-latest-end = Entrada encerrada por { $who }
board-takes-keys = As teclas são enviadas sem Enter

alt-blank = lacuna
alt-lives-left =
    { $count ->
        [0] Restam { $count } vidas.
        [one] Resta { $count } vida.
       *[other] Restam { $count } vidas.
    }
alt-guess = { $code }: { $correct } no lugar certo, { $misplaced } no lugar errado.
alt-no-guesses = Nenhum palpite ainda.
alt-absent = ausente

count-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
count-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
count-games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
count-guesses = { $count ->
        [one] { $count } palpite
       *[other] { $count } palpites
    }
count-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }

play-just-begun = Uma nova partida acabou de começar. [Ir para o tabuleiro]({ $link }).
play-private = Só você vê isto. Os palpites que você digitar neste canal vêm para cá, até você usar o tabuleiro do canal.
play-private-running = Você já tem uma partida privada em andamento aqui. Termine-a, ou use `/giveup`.
play-running = Já há uma partida em andamento aqui.
play-join-in = Participe ou encerre-a com `/giveup`.
play-own-one = Jogue a sua com `private:true`.
play-list-gone = Essa lista foi removida, então esta partida usa as palavras padrão.
play-over = Essa partida já acabou.
play-over-move = Essa partida já acabou, então sua jogada não foi feita.
play-own-over = Sua partida privada ou seu enigma do dia já acabou, então sua jogada não foi feita: { $text }
play-start-one = Comece uma com `{ $command }`.
play-give-up = Desistir desta partida? Ela acaba para todo mundo aqui.
play-give-up-daily = Desistir desta partida? Você não terá outra chance neste enigma.
play-give-up-private = Desistir desta partida?
play-which-to-end = De qual partida você quer desistir?
play-daily-once = O enigma do dia não dá outra chance.
play-set-aside = A partida corrompida foi deixada de lado. Já dá para começar outra.
play-cancelled = Cancelado.
play-given-up = Você desistiu do jogo.
race-title = Corrida: { $game }
race-open = Todos recebem o mesmo segredo, em um tabuleiro que só cada um vê. Termina { $endsAt }.
race-ends = A corrida termina { $endsAt }.
race-rules = Vence quem usar menos palpites, e depois quem acabar antes. Sem dicas nem pontos.
race-nobody = Ninguém entrou.
race-over = A corrida acabou.
race-secret = O segredo era **{ $secret }**.
race-running = Esta corrida ainda está em andamento.
race-in-the-way = Você tem um jogo privado destes aqui. Desistir dele e entrar na corrida?
review-left = Segredos possíveis: { $before } → { $after }
review-found = Segredos possíveis: { $before } → achado
review-scores = Habilidade **{ $skill }** · Sorte **{ $luck }**
review-hint = A dica teria jogado { $hint }
review-average = Em média
review-legend = A habilidade é 100 se um palpite deixa em média tão poucos segredos quanto a dica. A sorte é a parte dos segredos que teria deixado mais.

daily-title = { $game } do dia
daily-played = Você já jogou o enigma de hoje. O próximo sai { $nextAt }.
daily-unfinished = Você não terminou o enigma de { $day }. Ele fecha { $closesAt }.
daily-solved =
    { $who } resolveu em { $count ->
        [one] { $count } palpite
       *[other] { $count } palpites
    }.
daily-unsolved = { $who } não resolveu.
daily-standing =
    Sequência: { $streak ->
        [0] { $streak } dias
        [one] { $streak } dia
       *[other] { $streak } dias
    } · Posição { $rank } de { $players } até agora
post-title = Enigmas do dia · { $day }
post-solvers = { $game } de ontem: quem resolveu
post-nobody = Ontem ninguém resolveu nenhum enigma.
post-streak =
    Sequência do servidor: { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
post-no-streak = Resolva um hoje para começar a sequência do servidor.

ranking-title = Ranking · { $category }
ranking-overall = Geral
ranking-challenges = Desafios
ranking-best-score = recorde: { $score }
ranking-today = Hoje
ranking-yesterday = Ontem
ranking-all-time = Total
ranking-season = Temporada { $season }
ranking-last-season = Temporada { $season }, resultado final
ranking-week = Esta semana
ranking-month = Este mês
ranking-server = Servidor inteiro
ranking-channel = Este canal
ranking-page = Página { $page } de { $pages }
ranking-left-out =
    { $count ->
        [one] { $count } registro corrompido ou de versão mais nova ficou de fora
       *[other] { $count } registros corrompidos ou de versão mais nova ficaram de fora
    }
ranking-own = Posição de { $who }
ranking-high-scores = Recordes dos cartuchos
ranking-no-overall = Não há pontos no ranking geral aqui. Enigmas diários, desafios e cartuchos têm rankings à parte.
ranking-nobody = Ninguém tem pontos aqui ainda.
ranking-nobody-then = Ninguém fez pontos aqui.
ranking-elsewhere = Ninguém tem pontos neste canal, mas o servidor inteiro tem uma classificação.
ranking-channel-games-only = Só contam as partidas de canal: enigmas diários e desafios têm seus próprios rankings.
stats-title = Estatísticas
stats-solved =
    { $games }, { $solved ->
        [0] { $solved } resolvidas
        [one] { $solved } resolvida
       *[other] { $solved } resolvidas
    }
stats-streak = Sequência: { $streak }, melhor: { $best }
stats-chart = Palpites até resolver:
stats-legend = Vitória é a jogada que ganha a partida. A sequência conta as partidas resolvidas seguidas ou, nos enigmas diários, os dias.
stats-cartridges = Cartuchos
stats-none = Ainda não há partidas terminadas aqui.
stats-cartridges-count = A partida de um cartucho só conta se ele informar uma pontuação.

proof-of-daily = Este é o enigma diário de { $day }.
proof-of-unfinished = Você não o terminou, então esta partida começa com uma desistência, o que revela o segredo.
proof-committed = O primeiro tabuleiro deixou registrado `{ $commitment }` (Commitment), um hash do programa e desta semente: `{ $seed }`
proof-took =
    A partida levou { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } e { $instructions ->
        [one] { $instructions } instrução ARM
       *[other] { $instructions } instruções ARM
    }. Para reproduzi-la e conferir, salve o arquivo e execute:
proof-file = A semente, as jogadas, a transcrição e o programa da partida

list-word-headings = palavra, palavras, termo, termos, resposta, respostas, frase, frases
list-clue-headings = dica, dicas, pista, pistas, definição, definições, significado, significados, descrição, descrições, pergunta, perguntas, tradução, traduções
list-accepted =
    { $count ->
        [0] { $count } palavras aceitas
        [one] { $count } palavra aceita
       *[other] { $count } palavras aceitas
    }
list-header = A linha { $line } é um cabeçalho e não entra no jogo: { $text }
list-language = Idioma: { $language }
list-is-default = `/hangman` usa esta lista quando nenhum tema é escolhido.
list-is-named = `/hangman theme:{ $name }` usa esta lista.
list-names = Listas com nome aqui: { $names }
list-none = Este servidor não tem nenhuma lista de palavras. Adicione uma com `/wordlist upload`.
list-no-default = Este servidor não tem lista padrão.
list-no-such = Este servidor não tem nenhuma lista com esse nome.
list-removed = A lista foi removida. As partidas em andamento continuam com ela até o fim.
list-accepted-file = As palavras aceitas
list-skipped-file = As entradas ignoradas, cada uma após o número da sua linha
list-skipped =
    { $count ->
        [one] { $count } ignorada
       *[other] { $count } ignoradas
    } por { $reason }
list-example = "{ $text }" (linha { $line })
skipped-duplicate = repetição
skipped-character = conter um caractere que não dá para jogar
skipped-script = não usar o alfabeto da lista, que deve ser latino, cirílico ou grego
skipped-rare = conter uma letra rara, em um alfabeto de mais de 42
skipped-short = ter menos de 2 letras
skipped-long = ter mais de 60 caracteres
skipped-comment = se tratar de comentário
skipped-header = repetir o cabeçalho
skipped-section = não ter dica
skipped-title = ser título ou rodapé
skipped-column = estar em coluna não usada
skipped-phrase = ter mais de uma palavra
skipped-accent = conter um caractere que não é uma letra de A a Z
skipped-twenty = ter mais de 20 letras
list-where = Onde estão as palavras?
list-begins = Este arquivo pode ser lido de várias formas, então nada foi salvo ainda. As linhas dele:
list-would-deal = Com as opções abaixo, as palavras ({ $count }) seriam:
list-left-out = Fica de fora
list-numbers-dropped = O número antes de cada entrada, como em "{ $text }"
list-cancelled = Nada foi salvo.
list-not-utf8 = O arquivo não é um texto em UTF-8. Salve-o como UTF-8 (no Excel, "CSV UTF-8") e tente de novo.
list-other-json = O arquivo é JSON, mas não é uma lista de palavras como `["apple", "banana"]`.
list-no-words = O arquivo não tem nenhuma palavra que sirva para jogar. Coloque uma palavra ou frase em cada linha.
list-scrap =
    A maior parte do arquivo seria ignorada, e só { $count ->
        [one] sobraria { $count } palavra
       *[other] sobrariam { $count } palavras
    }. Corrija ou remova essas linhas e tente de novo.
list-unchanged = Nada mudou.

cartridge-added = O cartucho **{ $title }** está pronto. Qualquer pessoa daqui pode jogá-lo com `/play { $name }`.
cartridge-replaced = O cartucho **{ $title }** foi substituído, e `/play { $name }` inicia a nova versão. As partidas em andamento terminam na antiga.
cartridge-prebuilt = Ele usa o executável do zip, **{ $executable }**. O código-fonte ao lado não foi compilado.
cartridge-removed = O cartucho foi removido. As partidas em andamento continuam com ele até o fim.
cartridge-none = Ainda não há cartuchos aqui.
cartridge-by = enviado por { $who }
cartridge-by-operator = de quem opera o bot
cartridge-room = Enviados: { $used } de { $most }
cartridge-storage = Envios, listas e cartuchos em andamento usam { $used } de { $most } MiB
cartridge-other-running = **{ $running }** está em andamento neste canal, onde só cabe um cartucho. Encerrar a partida para todos e jogar **{ $wanted }**?
cartridge-older-running = Uma versão mais antiga de **{ $running }** está em andamento neste canal. Encerrar a partida para todos e jogar a nova versão?
cartridge-private-running = Sua partida privada de **{ $running }** está em andamento neste canal. Encerrá-la e começar **{ $wanted }**?
cartridge-played = { $who } jogou.

## The debugger. Back, Step, Continue and Type are its buttons.

debugger-title = Depurador · { $game }
debugger-registers = Registradores, em hex (* mudou)
debugger-decimal = Em decimal
debugger-memory = Memória em { $watched } ({ $address })
debugger-unmapped = Não há memória mapeada ali.
debugger-calls = Chamado de
debugger-terminal = Terminal
debugger-waiting = O programa espera uma entrada. Toque em Digitar.
debugger-reads = Aqui o programa lê "{ $text }". Dê um passo ou digite outra coisa.
debugger-reads-end = Aqui o programa lê o fim da entrada. Dê um passo para seguir, ou digite outra coisa.
debugger-exits = O programa termina aqui, com o status { $status }.
debugger-go-back = Voltar mostra o que levou a isso.
debugger-at-breakpoint = Em um ponto de parada.
debugger-at-start = Não é possível voltar mais.
debugger-no-breakpoint-before = Nenhum ponto de parada foi atingido até aqui. Crie um e depois volte.
debugger-unknown-place = Este programa não tem esse símbolo, registrador ou linha. Um endereço se escreve assim: `0x10074`.
debugger-not-code = Não há instrução ali, então não pode haver um ponto de parada.
debugger-too-many-breakpoints = Pode haver até { $most } pontos de parada. Remova um primeiro.
debugger-too-slow = O programa gastou todo o tempo de um turno sem parar. Avance passo a passo para ver o que ele repete.
debugger-position-lost = O Armcade foi atualizado, então o programa voltou ao início. A entrada e os pontos de parada foram mantidos.
debugger-now = Agora
debugger-stack = Pilha
debugger-floats = Registradores de ponto flutuante diferentes de zero
debugger-no-floats = Todos valem zero.
debugger-stops = O programa para aqui.
debugger-source-end = O fim de { $file }
debugger-breakpoint-set = Há um ponto de parada em { $place }. Continuar vai até ele.
debugger-last-write = Esta instrução foi a última a escrevê-lo. Dê um passo para ver.
debugger-library-write = Quem o escreveu por último foi a biblioteca C, na qual esta instrução entra. Dê um passo para ver.
debugger-never-written = Nada escreveu ali desde o início.
debugger-shared = { $who } parou **{ $game }** no depurador. Abra a sua cópia, na mesma instrução.
debugger-tip-hangman = Para ver como ele julga um palpite, crie um ponto de parada em `take_guess` e toque em Seguir.
debugger-tip-mastermind = Para ver como ele pontua um palpite, crie um ponto de parada em `find_correct` e toque em Seguir.
debugger-tip-wordmind = Para ver como ele marca um palpite, ponha um ponto de parada em `mark_guess` e continue.

source-file = O código-fonte
source-output = Toda a saída
source-output-cut = Este é o fim da saída. O arquivo `output.txt` a tem desde o começo.
source-details = Tudo o que não coube na mensagem
source-shared = { $who } executou isto:
source-exited = Status de saída { $status }
source-ran = Executou até o fim.
source-stopped = Parou em um desvio para si mesmo.
source-after-end = Ele continuou depois do fim da entrada. No fim, scanf e getchar retornam -1, e read e fgets 0.
source-registers = Registradores que seu código escreveu, e as flags
source-line = linha { $line }
source-error = Erro
source-note = Nota
source-hint-immediate = Esse valor imediato não cabe nesta instrução. Carregue-o antes em um registrador, como em `ldr r1, =0x12345` ou `ldr x1, =0x12345`.
source-hint-global = O ligador não enxerga este rótulo. Acrescente uma linha com `.global` e o nome dele, como `.global main`.
source-hint-undefined = Nenhum rótulo tem esse nome. Confira a grafia, as maiúsculas e se ele está em outro arquivo.
source-hint-no-main = Não há `main`. Um programa que chama a biblioteca C começa em um rótulo `main:`, em minúsculas, e tem uma linha `.global main`.
source-hint-local-label = Um número seguido de f precisa de um rótulo com esse número mais abaixo, e seguido de b, um mais acima. Acrescente o rótulo ou troque a letra.
source-hint-unaligned = Os dados acima deste rótulo o deixam em um endereço não alinhado, e seu código não pode rodar. Ponha `.balign 4` antes do rótulo, ou mova os dados para `.data`.
source-hint-no-libc = Nada no seu arquivo tem esse nome, e este exercício é ligado sem a biblioteca C.
source-hint-operands = Esta instrução não aceita esses operandos. Confira quantos são, a ordem e o tamanho, e os deslocamentos ou colchetes.
source-hint-twice = Dois arquivos definem esse rótulo. Todo o código é ligado em um só programa, então envie cada programa separado.
source-hint-label-twice = Uma linha anterior tem o mesmo rótulo. Cada um deve ser diferente, mesmo em outra função.
source-hint-far-label = Esta instrução só alcança rótulos definidos na mesma seção. Para outro, carregue antes o endereço, como em `ldr r1, =name`.
source-hint-64-bit-register = Registradores como x0 e w0 são do AArch64. Isto foi montado como ARM de 32 bits, cujos registradores vão de r0 a r15.
source-hint-32-bit-register = Registradores como r0, e push, pop e bx, são do ARM de 32 bits. Isto foi montado como AArch64, cujos registradores vão de x0 a x30 e de w0 a w30.
source-hint-only-32-bit = Em AArch64 só um desvio pode ter uma condição no nome. Desvie da instrução, ou use `csel`.
source-hint-only-64-bit = É assim que se escreve em AArch64, e isto foi montado como ARM de 32 bits. Nele, `bx lr` retorna, e `cmp` com uma condição como `beq` ou `moveq` decide.
source-hint-narrow-address = Um endereço tem 64 bits, então use registradores x entre os colchetes.
source-hint-comment = No assembly GNU um comentário começa com `//`, ou no ARM de 32 bits também com `@`. Um ponto e vírgula começa outra instrução.
source-hint-semicolon = aqui `;` não inicia um comentário, então o que vem depois também é montado. Um comentário começa com `//`.
source-hint-file = Um código só pode incluir os arquivos que vêm com ele: no seu zip ou, em um terminal, na sua pasta e subpastas.
source-hint-instruction = Essa instrução não existe: confira a grafia. Um rótulo leva dois-pontos no fim.
source-hint-directive = Essa diretiva não existe: confira a grafia.
source-hint-address = Um número leva `#` na frente. Para o endereço de um rótulo, escreva `ldr r0, =name`.
source-dialect-keil = Parece o dialeto do Keil (armasm), e o Armcade usa assembly GNU. Escreva `.text` em vez de AREA, `.global` em vez de EXPORT, `.word` em vez de DCD, dois-pontos após cada rótulo e `@` antes de um comentário.
source-dialect-armsim = Parece um programa para o ARMSim, cujos códigos swi não existem no Linux. O Linux recebe o número da chamada em r7 e depois svc 0, e um comentário começa com `@`.
source-dialect-apple = Parece assembly para Mac, e o Armcade roda Linux. Escreva `ldr x0, =name` em vez de `@PAGE` e `@PAGEOFF`, sem sublinhado antes de main ou printf.
source-dialect-x86 = Parece assembly x86, e o Armcade roda ARM.
source-dialect-c = Parece C, e o Armcade só monta assembly. Um programa em C que você compilou para ARM pode ser um cartucho.
source-too-long = Um arquivo de código pode ter no máximo { $most } KiB.
source-too-many = Um zip pode ter no máximo { $most } arquivos de código.
source-several = Vários arquivos têm { $name }, e um programa só pode usar um:
source-bad-zip = Não é possível descompactar o zip:
source-fault-no-function = Não há nenhum rótulo { $name }. O exercício pede uma função com esse nome, como no arquivo inicial.
source-fault-supplied = O exercício já fornece { $name }. Tire o seu, para que o fornecido seja chamado.
source-fault-not-text = Não é um arquivo de texto em UTF-8. Salve o código como UTF-8. Um executável ou um zip vai em `/cartridge upload`.
source-fault-rich-text = É um documento de texto formatado (RTF). Salve o código como texto simples em UTF-8. No TextEdit: Formatar, e Converter em Texto Simples.
source-fault-over-limit = A montagem passou de um limite de tempo, memória ou tamanho. Procure um `.rept` ou `.space` enorme. Um vetor grande e vazio fica em `.bss`.
source-fault-no-code = Não há nenhuma instrução para executar. O código vem depois de uma linha com `.text`.
source-fault-no-source = Não há assembly nele. O nome de um arquivo-fonte termina em `.s`, `.S` ou `.asm`.
source-fault-no-entry = Um cartucho precisa de um rótulo `_start` ou main para começar. `/asm` executa algumas instruções sem nenhum.
source-fault-bad-name = Um arquivo do zip tem um nome longo demais, ou igual ao de uma pasta. Renomeie-o.
source-no-tools = Faltam as ferramentas para isto. Elas estão nos pacotes Debian { $packages }.
source-unloadable = Foi montado, mas não pode ser executado:
source-warning = Aviso: { $place }: { $cause }
source-warning-sp-access = sp não está alinhado a 16 bytes aqui, e uma placa real dá erro de barramento. Mova sp em múltiplos de 16.
source-warning-misaligned = o endereço { $detail } não está alinhado a 4 bytes, e uma placa real dá erro de barramento. Ponha `.balign 4` antes dos dados.
source-warning-sp-call = sp não está alinhado a { $detail } bytes nesta chamada, e a função pode falhar, ou printf imprimir errado um double. Empilhe um número par de registradores.
source-warning-sp-below = aqui se usa memória abaixo de sp, que numa placa real um tratador de sinal pode sobrescrever a qualquer momento. Abaixe sp primeiro e suba-o por último.
source-warning-upper-bits = { $detail } tem 32 bits, mas os 64 são usados. Quem chama pode deixar qualquer coisa na metade alta. Use o registrador w, ou estenda-o com `uxtw` ou `sxtw`.
source-warning-clobbered = esta função retorna com { $detail } alterado, e quem a chamar, como um código em C, pode precisar do valor anterior. Salve e restaure esses registradores.
source-warning-sp-changed = esta função retorna com sp deslocado em { $detail } bytes. O que ela empilha e desempilha não confere.
source-warning-lost-lr = esta chamada sobrescreve lr (x30), e a função que a faz não consegue retornar. Salve lr antes da chamada e restaure depois.
source-warning-wrong-set = isto executa no conjunto de instruções errado, ARM em vez de Thumb ou o contrário. Ponha `.thumb_func` antes do rótulo de uma função Thumb.
source-warning-runs-off = o programa continua depois desta instrução, por bytes que não são seu código. Retorne, encerre ou desvie aqui.
source-warning-not-exit = esta chamada de sistema não é exit, e não há código depois dela. Para exit, antes vem `mov r7, #1` no ARM, e `mov x8, #93` no AArch64.
source-warning-start-returns = ninguém chamou `_start`, então ele não pode retornar. Encerre com a chamada exit: `mov r7, #1` no ARM ou `mov x8, #93` no AArch64, e depois `svc 0`.
crash-fault-past-code = Falha de segmentação: o programa passou do fim do seu código, até { $at }.
crash-fault-stack-jump = Falha de segmentação: salto para { $at }, na pilha.
crash-fault-data-jump = Falha de segmentação: salto para { $at }, que são dados.
crash-fault-unmapped-jump = Falha de segmentação: salto para o endereço sem memória { $at }.
crash-fault-read-only = Falha de segmentação: escrita no endereço somente de leitura { $at }.
crash-fault-unmapped-read = Falha de segmentação: leitura do endereço sem memória { $at }.
crash-fault-unmapped-write = Falha de segmentação: escrita no endereço sem memória { $at }.
crash-fault-overflow-read = Estouro de pilha: leitura de { $at }, além do seu limite de { $limit } MiB.
crash-fault-overflow-write = Estouro de pilha: escrita em { $at }, além do seu limite de { $limit } MiB.
crash-fault-illegal = Instrução ilegal: o processador encontrou algo que não pode executar.
crash-fault-breakpoint = Ponto de parada: o programa executou uma instrução bkpt.
crash-fault-misaligned = Erro de barramento: um endereço não estava alinhado.
crash-fault-abort = Abortado: o programa chamou abort, falhou em uma asserção ou danificou seu heap ou sua pilha.
crash-fault-division = Exceção aritmética: o programa dividiu por zero.
crash-fault-signal = O programa enviou a si mesmo o sinal { $number }.
crash-fault-simulator-call = Chamada de sistema desconhecida: swi 0x{ $number } é de um simulador como o ARMSim. O Linux recebe o número da chamada em r7, e depois svc 0.
crash-fault-instructions = O programa não tinha terminado ao chegar ao limite de { $limit } instruções por turno sem pedir entrada.
crash-fault-case-instructions = O programa não tinha terminado ao chegar ao limite de { $limit } instruções.
crash-fault-seconds = O programa não tinha terminado ao chegar ao limite de { $limit } segundos de processador por turno sem pedir entrada.
crash-fault-output = O programa passou do limite de { $limit } bytes de saída por turno.
crash-fault-memory = O programa passou do limite de { $limit } bytes de memória.
crash-fault-mappings = O programa passou do limite de { $limit } regiões de memória.
crash-fault-too-large-to-save = A memória e os arquivos do programa ocupam, comprimidos, mais de { $limit } bytes, que é o máximo que ele pode guardar entre jogadas.
crash-cause-endless-loop = Ele está em um laço sem fim: nenhum desvio sai dele.
crash-cause-recursion = Uma recursão foi fundo demais. Ela chega alguma vez ao caso base?
crash-cause-lost-lr = { $name } faz uma chamada em { $call } sem salvar lr, então não pode retornar. Salve lr antes da primeira chamada e restaure-o depois da última.
crash-cause-privileged = Os registradores do sistema e os modos do processador são do núcleo, então, se esta linha usa algum, retire-a. Caso contrário, este processador não tem essa instrução.
crash-cause-data = Estes bytes são dados no meio do código. Dados ficam em .data.
crash-guess-exit = Encerre-o com exit: { $call }.
crash-guess-stack = O lr foi salvo antes de um bl, e os push e pop combinam? Aqui, código na pilha nunca é executado.
crash-guess-data = Código fica em .text, então ponha .text antes desse rótulo.
crash-guess-jump = Os push e pop combinam?
crash-guess-arguments = Foi na biblioteca C, então confira os endereços que a chamada recebeu.
crash-guess-loop = Ou a saída de um laço nunca é tomada, ou o trabalho precisa de mais do que isso.
crash-advice-read-only = Variáveis ficam em .data ou .bss.
crash-advice-null = Um valor está sendo usado como ponteiro?
crash-advice-device = Isto é Linux, sem os dispositivos de uma placa na memória.
crash-advice-engine = Instruções mais recentes precisam do motor nativo (libunicorn2).
crash-remedy = Na pasta de quem opera o bot, um cartridge.json pode aumentar limits.{ $limit }.
crash-was-here = Ele estava aqui:
crash-last-own = Sua última instrução foi { $place }
crash-callers = Provavelmente chamado de { $calls }
crash-more-calls = mais { $count } chamadas
crash-registers = Registradores

verdict-passed = Aprovado
verdict-handed = Entregue
verdict-wrong = Resposta errada
verdict-crashed = Falhou na execução
verdict-slow = Lento demais
verdict-convention = Quebrou a convenção de chamada
verdict-forbidden = Não permitido
verdict-unassembled = Não foi montado
lab-title = O curso de ARM
lab-progress = Aprovados: { $passed } de { $count }.
lab-next = Próximo: **{ $title }**
lab-all-passed = São todos. Agora tente bater o par, ou a outra arquitetura.
lab-owed = falta entregar: veja `/assignment list`.
lab-managers-read = Os administradores e monitores deste servidor podem ler o que você entrega.
lab-examples = Exemplos
lab-rubric = Uma pessoa avalia: { $items }
lab-afterwards = depois, { $name }
lab-how-to-submit = Digite sua solução em Enviar, ou mande um arquivo com `/lab exercise:{ $name } file:`
lab-part-input = entrada
lab-part-output = imprime
lab-part-printed = suas funções imprimem
lab-part-dialog = um jeito de fazer
lab-part-result = retorna
lab-part-status = termina com
lab-part-calls = chama
lab-nothing = (nada)
lab-given = O menor caso com falha encontrado:
lab-earlier = Só falha quando é chamada pela segunda vez. Alguma variável mantém o valor da chamada anterior? Essa chamada foi:
lab-expected = Esperado:
lab-came = O seu:
lab-dialog = O juiz jogou com seu programa:
lab-checker-says = O que está errado:
lab-checker-failed = Sua solução está guardada e conta desde que chegou. O verificador do exercício falhou, e a culpa não é sua. Avise seu professor: ela será julgada quando isso for consertado.
lab-too-alike = Cada execução estava certa, mas eram parecidas demais: pelo menos { $count } devem ser diferentes. O segredo é sorteado a cada vez? Use o relógio como semente, ou getrandom.
lab-forbidden = Este exercício não permite { $name }.
lab-in-function = Em uma chamada de { $name }:
lab-in-group = No grupo **{ $name }**:
lab-secret-group = Falha no grupo **{ $name }**, cujos casos são secretos.
lab-score = Pontos: { $score } de { $of }
lab-points = { $score } de { $of }
lab-unused = Guardado, mas não usado: { $names }
lab-builds = Monta sem erros.
lab-does-not-build = ⚠️ Não monta, então não dá para jogar.
lab-example = Exemplo { $number }:
lab-example-crashed = ⚠️ Travou ou não terminou no exemplo { $number }.
lab-still-waiting = Ainda esperava uma entrada.
lab-other-starter = Para escrever AArch64, parta do modelo próprio: toque no botão de AArch64.
lab-choose-file = Escolha o arquivo a julgar
lab-differs-at = A saída difere pela primeira vez na linha { $line }.
lab-differs-in-words = Esperado: { $expected }. O seu: { $came }.
lab-differs-unseen = A diferença pode ser difícil de ver. No caractere { $column }, esperado: { $expected }. O seu: { $came }.
lab-differs-at-index = { $name } difere pela primeira vez no índice { $index }.
lab-differs-at-call = As chamadas diferem pela primeira vez na de número { $call }.
lab-too-slow = Não terminou com as instruções que este caso permite ({ $limit }). Há um laço que nunca acaba?
lab-too-slow-in-all = Cada caso terminou, mas juntos usaram mais instruções do que o permitido ({ $limit }).
lab-breach-registers = Não salvo: { $names }. Quem chama ainda precisa do que estava lá. Salve o registrador na pilha antes de usá-lo e restaure-o antes de retornar.
lab-breach-sp = Retornou com { $names } alterado. Tire da pilha tudo o que colocar nela.
lab-breach-stack = Escreveu acima de { $names }, na pilha de quem chama. Abra espaço antes, baixando { $names }.
lab-breach-no-return = { $names } não retornou a quem a chamou. Uma função deve retornar, e não encerrar o programa.
lab-breach-no-return-instruction = { $names } passou da sua última instrução. Termine-a com `bx lr`, ou em AArch64 com `ret`. Se já está lá, fica abaixo de uma linha com .data ou .bss? Elas vão bem no fim.
lab-breach-no-exit = O programa passou da sua última instrução, sem retornar nem encerrar. O fim dele fica abaixo de uma linha com .data ou .bss? Elas vão bem no fim.
lab-breach-constant = Alterou { $names }, que deve ficar como estava.
lab-breach-outside = Escreveu antes do início de { $names }.
lab-breach-past-end = Passou do fim de { $names }.
lab-breach-cut-pointer = Guardou só os 32 bits baixos do ponteiro { $names }. Numa placa real esse endereço passa de 4 GiB, o que dá uma falha de segmentação. Guarde ponteiros em registradores x, não w.
lab-mistake = A resposta está certa, mas veja { $place }: { $cause }
lab-figure-instructions = Instruções executadas: { $count } (par { $par })
lab-figure-bytes = Bytes: { $count } (par { $par })
lab-unranked-libc = Fora da classificação: ela chama a libc, cujas instruções não são contadas, e a solução de referência não.
lab-unranked-uneven = Fora da classificação: em relação ao par, ela é muito mais lenta nos casos aleatórios do que nos fixos, que são os contados.
lab-waiting = Sua solução está guardada e vale desde que chegou. Ainda não tem veredito, e o bot continuará tentando. Não é preciso enviá-la de novo.
lab-judging = Sua solução está guardada e vale desde que chegou. O veredito aparecerá aqui. Não é preciso enviá-la de novo.
lab-waiting-for-tools = Sua solução está guardada e vale desde que chegou. Ela será avaliada quando o bot tiver as ferramentas necessárias.
lab-repeated = Você enviou isto pela primeira vez { $sentAt }. Conta uma só vez, desde então.
lab-not-text = Isto não é um zip nem um arquivo de texto em UTF-8. Salve o código como UTF-8 e envie de novo.
lab-too-large = Uma entrega pode ter no máximo { $most } MiB. Tire os executáveis e as imagens grandes, e envie de novo.
lab-outside-server = O que você faz fora de um servidor não vale para nenhuma tarefa. Para entregar, envie no servidor do seu curso.
lab-judged-again = Um exercício ou o juiz mudou, então seu trabalho foi avaliado de novo. Estes vereditos são novos:
lab-changed = `{ $name }`, enviado { $sentAt }: { $was } → **{ $now }**
lab-assignment = Tarefa
lab-handed-in = Entregue no prazo em **{ $name }**.
lab-handed-in-late = Entregue em **{ $name }**, e marcado como atrasado.
lab-closed = **{ $name }** já fechou, então isto não foi entregue lá. Um professor pode dar mais tempo a você.
lab-unassigned = Nenhuma tarefa tinha este exercício, então nenhum professor vê isto. Envie de novo quando houver uma.
lab-not-handed-in = Não entregue
lab-playing = Este jogo usa o seu próprio { $names }. Só você pode vê-lo.
lab-playing-whole = Este é o seu próprio { $names }. O bot já digitou a primeira linha sem mostrá-la, então comece a adivinhar.
lab-playing-other = Sua partida privada de **{ $running }** está em andamento neste canal. Encerrá-la e jogar com sua última solução aprovada de **{ $wanted }**?
lab-ranked-by-instructions = Menos instruções executadas nos casos fixos. O par é o da solução de referência.
lab-ranked-by-bytes = Menos bytes de código e dados. O par é o da solução de referência.
lab-par = { $architecture } · par { $par }
lab-nobody = Ninguém aqui.
lab-exercise-added = `{ $name }` agora está no `/lab` deste servidor.
lab-exercise-replaced = `{ $name }` foi substituído. Os casos e o código são os mesmos, então os vereditos e as classificações continuam.
lab-exercise-changed = `{ $name }` foi substituído, e seus envios estão sendo avaliados de novo. `/assignment results` diz quantos faltam. Quem tiver outro veredito saberá no próximo `/lab`.
lab-no-random = ⚠️ Ele não tem casos aleatórios. Cada caso que falha é mostrado ao estudante, que pode passar copiando essas respostas uma a uma. Para evitar isso, adicione `random` ao exercise.json.
lab-is-open = Não tem `arm.s` nem `aarch64.s`, então é aberto: aceita qualquer entrega, e uma pessoa avalia com `/assignment review`.
lab-exercise-remove = Remover `{ $name }` e suas classificações? Isso não pode ser desfeito. Envios de estudantes apagados junto: { $count }.
lab-exercise-removed = O exercício foi removido, com seus envios e classificações.
lab-storage = Este servidor usa { $used } dos seus { $most } MiB de armazenamento, e { $students } MiB são trabalho de estudantes.
lab-storage-low = Quando encher, ninguém poderá entregar nada. Para liberar espaço, use `/assignment remove` no que você já corrigiu, e depois o botão. Ele apaga os envios de todos, menos as entregas e as melhores e últimas aprovações. `/cartridge remove` e `/wordlist remove` liberam o resto.
lab-tries-erased = As tentativas de treino foram apagadas.
assignment-title = Tarefas
assignment-none = Este servidor não tem tarefas. Um administrador pode criar uma com `/assignment create`.
assignment-created = Nova tarefa: { $name }
assignment-extended = Mais tempo para { $name }
assignment-changed = Mudanças em { $name }
assignment-due = Prazo: { $time } ({ $zone }), { $dueAt }
assignment-penalty = Cada dia iniciado depois disso custa { $penalty }%.
assignment-closes = Nada é aceito depois de { $time }.
assignment-own-time = { $student } tem mais tempo para **{ $name }**, e vê isso em `/assignment list`.
assignment-class-time = { $student } volta a ter o prazo da turma para **{ $name }**.
assignment-overdue = Esse prazo já passou, então tudo o que for entregue a partir de agora está atrasado. Nada foi definido ainda. Se você queria outra data, envie o comando de novo.
assignment-how = Entregue cada exercício com `/lab`, mesmo que tenha passado nele antes da tarefa. Vale o seu melhor envio, ou o último se só uma pessoa avalia.
assignment-marks = ✅ feito · 🕒 com atraso · ❌ não aprovado · ⏳ aguardando
assignment-results = Resultados de **{ $name }**. Estudantes que entregaram algo: { $students }. Os horários são de { $zone }.
assignment-waiting = Entregas que ainda aguardam avaliação, então suas linhas podem mudar: { $count }.
assignment-unmarked = Entregas que uma pessoa ainda precisa avaliar: { $count }. Pontos desconhecidos ficam em branco.
assignment-withdrawn = Estudantes que retiraram suas entregas com `/forget` e não aparecem: { $count }.
assignment-returned = ⚠️ Estudantes que apagaram suas entregas e notas com `/forget` e entregaram de novo: { $count }, entre eles { $names }.
assignment-unreadable = ⚠️ Estudantes cujo trabalho guardado está danificado, e pode faltar uma entrega: { $count }, entre eles { $names }. Peça que a enviem de novo.
assignment-part = Esta é a parte { $number } de { $count } dos arquivos. Extraia todas em uma pasta.
assignment-remove = Remover esta tarefa? As entregas ({ $count }) e as notas são apagadas junto, então salve estes arquivos antes.
assignment-removed = A tarefa foi removida.
assignment-sheet = Uma linha por estudante e exercício
assignment-sources = As entregas e transcrições dos estudantes
assignment-publish = Estudantes cujo trabalho ainda não foi todo avaliado ou julgado: { $count }. Publicar não pode ser desfeito, e cada nota posterior aparece na hora.
assignment-published = Saíram as notas de **{ $name }**. Cada um vê só as suas, aqui ou em `/assignment list`.
mark-worth = Pontos: { $of }
mark-total = Total: { $points }
mark-incomplete = … de { $of }
mark-unmarked = a avaliar, de { $of }
mark-waiting = em julgamento, de { $of }
mark-unreadable = ilegível, de { $of }
mark-judge-only = { $score } de { $of } do juiz, e uma pessoa avalia mais { $rest }
mark-nothing = Nada foi entregue.
mark-counts = Vale a entrega de { $time }.
mark-judge = O juiz: { $score } de { $of }
mark-rubric = Os critérios: { $score } de { $of }, por { $names }
mark-late = Dias de atraso: { $days }
mark-penalty = Dias de atraso: { $days }, o que custa { $penalty }%
mark-override = { $name } definiu os pontos como { $score }.
mark-someone = Um avaliador
mark-own-newer = Você entregou de novo depois da avaliação. A nota anterior fica guardada, e seus avaliadores veem a nova entrega.
mark-rounding = Cada exercício é arredondado para centésimos, e a metade sobe.
mark-unpublished = Até as notas serem publicadas, você só vê os pontos do juiz.
review-counts = Estudantes: { $count }. A avaliar: { $left }.
review-signs = ✏️ a avaliar · 🆕 nova entrega · ⏳ aguardando · ✅ pronto
review-published = As notas estão publicadas, então os estudantes veem cada mudança na hora.
review-unpublished = Os estudantes não veem nenhuma nota até `/assignment publish`.
review-hand-in = Entrega { $number } de { $count }
review-has-mark = avaliada
review-extended = Prazo próprio: { $time }
review-newer = Houve uma nova entrega depois da nota.
review-earlier = A entrega { $number } foi avaliada, e ficou com { $score }.
review-other-counts = A que vale é a entrega { $number }.
review-waiting = Ainda não tem veredito.
review-unreadable = A entrega guardada está danificada. Peça que envie de novo.
review-too-large = O arquivo era grande demais, então só a tentativa ficou guardada.
review-replaced = Isto substitui uma nota anterior:

settings-title = Configurações
settings-on = ativado
settings-off = desativado
settings-language = O das mensagens públicas e das palavras padrão. As mensagens privadas seguem o idioma que cada jogador usa no Discord.
settings-timezone = Hoje é { $day }, e o dia termina { $endsAt }.
settings-crowd-limit = Enquanto quem começou a partida está jogando, nenhuma outra pessoa pode gastar mais da metade das vidas ou dos palpites, nem a última vida ou o último palpite.
settings-word-filter = Só mostra uma palavra errada se ela estiver em uma lista de palavras, e recusa segredos ofensivos.
settings-uploaders = Quem pode usar `/cartridge upload`, além de quem gerencia o servidor.
settings-assistants = Quem pode revisar, avaliar, prorrogar e obter resultados com `/assignment`, além dos administradores.
settings-managers-only = só quem gerencia o servidor
settings-daily-channel = Escolha um, e todo dia o bot publica lá quem resolveu os enigmas de ontem e os enigmas novos.
settings-daily-hour = A hora da publicação diária, no fuso horário acima.
settings-post-next = A próxima publicação sai { $nextAt }.
settings-post-idle = Em pausa após { $days } dias sem ninguém jogar. Volta quando alguém jogar um `/daily`.
settings-post-forbidden = O Discord recusou a publicação por falta de permissão. O bot precisa de Ver canal, Enviar mensagens e Inserir links lá.
settings-post-gone = O Discord não encontra esse canal. Ele pode ter sido excluído.
settings-post-rejected = O Discord recusou a publicação. A causa está no log do bot.
settings-post-retry = O bot tenta de novo { $nextAt }.
settings-post-stopped = As publicações pararam. Defina `daily-channel` de novo para retomá-las.
settings-clocks-title = O fuso horário muda estes prazos
settings-clocks = Cada tarefa vence no mesmo instante, que é outro horário no novo fuso. Manter os horários antigos move os prazos, e pode mudar quem entregou com atraso.
settings-clocks-kept = Estas tarefas voltam a vencer nos horários antigos, agora em { $zone }. Os alunos veem isso em `/assignment list`.
settings-clocks-left = Nenhum prazo foi movido.
settings-clocks-gone = Essa pergunta já foi respondida, ou os horários mudaram depois. Este toque não moveu nenhum prazo.
settings-repaired = As configurações estavam corrompidas e foram reparadas
settings-lost-nothing = Nenhuma opção nem banimento se perdeu.
settings-lost-options = Estas não puderam ser lidas e voltaram ao padrão: { $options }. Defina de novo as que você tinha mudado.
settings-lost-season = A temporada não pôde ser lida e voltou à primeira. Nenhuma pontuação foi apagada, e `/moderate new-season` avança uma.
settings-lost-bans = A lista de banimentos não pôde ser lida inteira. Banimentos em vigor: { $count }. Qualquer outro foi perdido, então refaça-o com `/moderate ban`.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-embed-links = Inserir links
settings-banned =
    { $count ->
        [0] { $count } jogadores banidos
        [one] { $count } jogador banido
       *[other] { $count } jogadores banidos
    }
moderate-banned = { $who } não pode mais jogar aqui, e seus resultados foram ocultados.
moderate-banned-already = { $who } já está na lista de banimentos dos jogos.
moderate-unbanned = { $who } pode jogar de novo e recuperou seus resultados.
moderate-not-banned = { $who } não está na lista de banimentos dos jogos.
moderate-end-season = Encerrar a temporada { $season }? A classificação final será publicada aqui, e os rankings começarão do zero. Ela poderá ser consultada como temporada anterior até a próxima acabar. `/stats` mantém as vitórias e as sequências.
moderate-season-over = A temporada { $season } acabou, e esta é a classificação final. Uma nova temporada começa agora.
forget-in-server = Apagar seu nome, seus pontos, suas sequências, seus enigmas diários, suas partidas privadas e seus exercícios, inclusive os entregues, neste servidor? Isso não pode ser desfeito e não dá outra chance no enigma de hoje.
forget-in-dm = Apagar seu nome, seus pontos, suas sequências, seus enigmas diários, suas partidas privadas e seus exercícios, inclusive os entregues, nesta DM? Isso não pode ser desfeito e não dá outra chance no enigma de hoje.
forget-withdraws = ⚠️ Isto retira o que você entregou, e seus professores não terão nenhum resultado disso:
forget-cancelled = Nada foi apagado.
forget-done = Seu nome e seus pontos foram apagados daqui.
forget-partly = Seu registro estava corrompido, então alguns dos seus pontos não foram encontrados. Peça a quem opera o bot para executar `armcade forget { $user }`.

help-about = Cada jogo é um programa em assembly ARM que roda no seu próprio processador emulado. Todo mundo em um canal joga a mesma partida, que espera 30 dias pela próxima jogada. Comece com `solo:true` para que só você jogue, ou com `private:true` para uma partida que só você vê.
help-hangman = Descubra a palavra ou a frase antes que sete erros completem HANGMAN. Comece com `/hangman` e, se quiser, adicione `length`, `theme`, `language` ou `evil:true`, que faz a palavra fugir de você. Toque nas letras ou use `/guess` com uma letra ou a palavra. Cada letra que você revela vale 1 ponto.
help-mastermind = Decifre um código de cores antes que os palpites acabem. Comece com `/mastermind start` e adicione `size:super` para um código mais difícil. Depois toque nas cores ou use `/mastermind guess R Y W G`. Um palpite vale 2 por cor no lugar certo e 1 por cor no lugar errado, e você ganha a diferença quando ele supera o melhor até então.
help-wordmind = Encontre uma palavra em seis palpites. Cada letra é marcada como certa, em outro lugar ou ausente. `/wordmind start`, com `length`, `language` ou `hard:true`. Depois use o botão, ou `/guess` com uma palavra. Os pontos são como no Mastermind.
help-points = A jogada vencedora soma { $bonus }. Uma dica corta pela metade os pontos de todo mundo naquela partida, e a rapidez nunca conta. Os desafios têm um ranking próprio. Resolver um enigma diário rende { $daily } por vida restante, ou por palpite que sobrar e pelo que acertar.
help-more = Mais
help-commands =
    `/daily` o enigma de hoje, jogado em particular
    `/challenge` escolha uma palavra ou um código para os outros
    `/race` o mesmo segredo para todos, contra o relógio
    `/play` e `/type` um cartucho: um jogo ARM feito por outra pessoa
    `/cartridge` veja a lista de cartuchos ou envie o seu
    `/asm` escreva assembly ARM e execute
    `/lab` um curso de ARM que avalia seu código; `/assignment` o que entregar
    `/debug` execute passo a passo o código ARM de um jogo, até para trás
    `/giveup` para quem começou a partida ou um moderador, ou para qualquer pessoa após { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } sem jogadas
    `/leaderboard` e `/stats` rankings e estatísticas
    `/wordlist`, `/settings` e `/moderate` para quem gerencia este servidor
    `/forget` apague seu nome e seus pontos daqui

refusal-no-server-list = Não há lista de palavras aqui. Quem gerencia o servidor pode enviar uma com `/wordlist upload`.
refusal-no-theme = Não há tema nem lista com esse nome aqui. Escolha uma das sugestões.
refusal-theme-language = Esse tema ou essa lista está em outro idioma. Tire `theme` ou `language`.
refusal-evil-list-too-long = Essa lista tem palavras demais para a Forca do mal, que lê todas a cada palpite. Escolha um `length` mais raro ou uma lista menor, ou tire `evil`.
refusal-no-cartridges = Não há cartuchos instalados. Quem opera o bot pode adicioná-los com `ARMCADE_CARTRIDGES`.
refusal-no-cartridge-to-play = Esse cartucho não existe. Escolha uma das sugestões de `/play`.
refusal-no-cartridge = Esse cartucho não existe. Escolha uma das sugestões.
refusal-not-running = Não há partida de { $game } em andamento aqui.
refusal-none-running = Não há partida em andamento aqui. Comece uma com `/hangman` ou veja `/help`.
refusal-no-such-game = Esse jogo não existe. Veja a lista em `/help`.
refusal-just-won = { $who } acabou de vencer esta partida de { $game }, então sua jogada não foi feita.
refusal-just-given-up = { $who } acabou de desistir desta partida de { $game }, então sua jogada não foi feita.
refusal-just-ended = Esta partida de { $game } acabou de terminar, então sua jogada não foi feita.
refusal-move-gone = Essa jogada não está mais em espera: já foi enviada ou expirou. Você pode digitá-la de novo.
refusal-already-running = Já há uma partida de { $game } em andamento aqui. Termine-a ou use `/giveup`, e depois crie seu desafio.
refusal-typed-hint = Isso não é um palpite. Se quiser uma dica, use Dica no tabuleiro.
refusal-typed-give-up = Isso não é um palpite. Para encerrar a partida, use `/giveup`.
refusal-own-challenge = Você criou este desafio, então os palpites e as dicas são para os outros.
refusal-offensive-secret = O filtro de palavras considerou ofensiva a palavra “{ $word }”. Escolha outro segredo.
refusal-challenge-alone = Um desafio precisa de outra pessoa para adivinhar. Crie-o em um servidor.
refusal-race-alone = Uma corrida precisa de rivais. Comece em um servidor ou grupo.
refusal-race-over = Essa corrida acabou. `/race` começa outra.
refusal-race-full = Uma corrida pode ter { $most } participantes. Comece outra em outro canal.
refusal-raced = Você já teve sua vez nesta corrida. Entre na próxima.
refusal-race-sealed = Isso fica lacrado até acabar o tempo da corrida. Tente de novo { $opensAt }.
refusal-hint-in-race = Uma corrida não tem dicas. Dê um palpite.
refusal-no-review = Só dá para analisar um jogo que acabou e ainda está guardado. Se for o diário, termine o seu antes.
refusal-solo = Esta é uma partida solo, então só quem a começou pode jogar. Você pode jogar a sua em privado.
refusal-repeated = Já tentaram { $guess }. Tente outra coisa.
refusal-banned = Você recebeu um banimento dos jogos neste servidor. Quem o gerencia pode desfazer isso.
refusal-stats-hidden = As estatísticas dessa pessoa estão ocultas neste servidor. Quem o gerencia pode voltar a mostrá-las.
refusal-share-of-hangman =
    Você já gastou { $share ->
        [one] { $share } vida
       *[other] { $share } vidas
    }, que é a sua cota nesta partida.
refusal-share-of-mastermind =
    Você já gastou { $share ->
        [one] { $share } palpite
       *[other] { $share } palpites
    }, que é a sua cota nesta partida.
refusal-share-of-wordmind = { refusal-share-of-mastermind }
refusal-last-of-hangman = A última vida é de quem começou a partida.
refusal-last-of-mastermind = O último palpite é de quem começou a partida.
refusal-last-of-wordmind = { refusal-last-of-mastermind }
refusal-go-on = Você poderá continuar { $againAt }, a menos que quem a começou jogue antes disso.
refusal-second-hint = A última jogada já foi uma dica. Você pode pedir outra depois de um palpite.
refusal-second-hint-until = A última jogada já foi uma dica. Você pode pedir outra depois de um palpite, ou { $againAt } se quem começou a partida não voltar.
refusal-nothing-picked = Você ainda não escolheu nada. Toque nas suas cores e depois em Chutar.
refusal-all-picked = Você já escolheu todas as cores. Toque em Chutar ou em Desfazer.
refusal-too-many-pickers =
    Já há { $most ->
        [one] { $most } jogador
       *[other] { $most } jogadores
    } escolhendo, e não cabe mais ninguém no tabuleiro. Use Digitar para dar seu palpite.
refusal-not-your-game = Por enquanto, só quem começou esta partida ou um moderador pode encerrá-la. Qualquer pessoa poderá fazer isso { $idleAt }, se ninguém jogar até lá.
refusal-not-your-challenge = Por enquanto, só quem criou este desafio ou um moderador pode encerrá-lo. Qualquer pessoa poderá fazer isso { $idleAt }, se ninguém jogar até lá.
refusal-daily-closed = Esse enigma diário já fechou. O de hoje está em `/daily`.
refusal-daily-withdrawn = Você já teve sua chance no enigma de hoje. O próximo sai { $nextAt }.
refusal-daily-lost = Não é possível recuperar o enigma de hoje. O próximo sai { $nextAt }.
refusal-daily-unfinished = Não há registro de que você tenha terminado o enigma de { $day }.
refusal-nothing-to-share = Essa partida não está mais guardada, então não pode ser compartilhada.
refusal-just-shared = Você compartilhou algo agora há pouco. Poderá compartilhar de novo { $againAt }.
refusal-too-many-games = Você já começou todas as partidas permitidas em um dia. Entre na de outra pessoa, ou tente de novo { $againAt }.
refusal-no-proof = Não há comprovante dessa partida. Os comprovantes ficam guardados por 30 dias após o fim.
refusal-no-earlier-daily = Não há registro de um enigma anterior aqui. Os comprovantes ficam guardados por 30 dias.
refusal-proof-sealed = O comprovante entregaria a resposta do enigma diário. Ele será liberado { $opensAt }, aqui e no ranking daquele dia.
refusal-ranked-by-day = Só os enigmas diários têm ranking por dia. Escolha um deles em `game`.
refusal-too-many-bans =
    Um servidor pode banir { $most ->
        [one] { $most } jogador
       *[other] { $most } jogadores
    }, e este já chegou ao limite. Tire o banimento de alguém primeiro.
refusal-season-over = Essa temporada já foi encerrada. A classificação dela está em `/leaderboard period:last season`.
refusal-no-last-season = Esta é a primeira temporada. Quem gerencia o servidor pode encerrá-la com `/moderate new-season`.
refusal-not-in-server = Isso só funciona em servidores. Use em um que você gerencia.
refusal-needs-bot = Para isso o bot precisa estar neste servidor. Quem o gerencia pode convidá-lo.
refusal-not-manager = Isso exige a permissão Gerenciar servidor. Peça a alguém que a tenha.
refusal-not-marker = Isso é para os administradores e monitores deste servidor. Um administrador pode escolher o cargo dos monitores em `/settings`.
refusal-everyone-assists = Assim qualquer estudante poderia ler e avaliar o trabalho dos outros. Escolha um cargo que só seus monitores tenham.
refusal-own-mark = Um monitor não pode avaliar o próprio trabalho nem prorrogar o próprio prazo. Peça a outro avaliador.
refusal-overtaken = ⚠️ Outro avaliador ou novos critérios mudaram esta página, então nada foi salvo. Ela está assim agora.
refusal-hand-in-gone = Essa entrega não está mais na tarefa. `/assignment review` mostra as que estão.
refusal-nothing-handed-in = Esse estudante não tem nada nesta tarefa. Mesmo assim, `/assignment mark` pode dar pontos a ele.
refusal-bad-points = Dê um número de 0 a { $most }, que é quanto vale este exercício.
refusal-empty-mark = Informe `points:`, um `comment:` ou ambos. Para voltar aos pontos calculados, use o botão de `/assignment review`.
refusal-bad-worth = Escreva os pontos de um exercício depois de dois-pontos, como `gcd:7.5`. Podem ir de 0 a { $most }.
refusal-closes-early = Fecharia antes do prazo. Informe um `closes:` posterior, ou `closes:never`.
refusal-no-extension = Isso não é depois do prazo da turma, então não daria mais tempo.
refusal-too-many-extensions = Uma tarefa pode ter { $most } prorrogações. Mude o prazo com `/assignment edit`.
refusal-published = Essas notas já estão publicadas.
refusal-not-yours-to-share = Isto é trabalho de um estudante, então não pode ser compartilhado.
refusal-open-unranked = Uma pessoa avalia esse exercício, então ele não tem classificação.
refusal-cannot-post = O bot não pode publicar em { $channel }, então nada mudou. Dê a ele estas permissões lá, ou escolha outro canal: { $missing }
refusal-no-zone = Esse fuso horário não existe, então nada mudou. Digite uma cidade grande perto de você e escolha uma sugestão, como `Europe/Paris`.
refusal-zone-abbreviation = Uma sigla pode valer para vários fusos horários, então nada mudou. Indique o seu pela cidade, como { $zones }.
refusal-no-language = Esse idioma não existe, então nada mudou. Informe o código de duas letras, como `sv` ou `pl`, ou escolha uma sugestão.
refusal-list-too-long = Esse arquivo tem mais de 1 MB. Envie uma lista menor.
refusal-bad-list-name =
    O nome de uma lista pode ter até { $most ->
        [one] { $most } caractere
       *[other] { $most } caracteres
    }: letras, números, espaços e hifens.
refusal-list-name-taken = `{ $name }` é um dos temas do próprio bot. Dê outro nome à sua lista.
refusal-too-many-lists =
    Um servidor pode ter { $most ->
        [one] { $most } lista
       *[other] { $most } listas
    } com nome. Substitua uma, ou remova-a antes com `/wordlist remove`: { $names }
refusal-upload-gone = Esse envio não está mais pendente. Ele foi salvo, cancelado ou substituído por outro, ou expirou. Veja o que está salvo com `/wordlist show`.
refusal-turn-stopped = Alguém desistiu da partida enquanto sua jogada era processada, então a jogada não foi feita.
refusal-start-stopped = O cartucho foi interrompido antes da primeira tela.
refusal-uploads-off = O envio de cartuchos está desativado. Quem opera o bot pode permiti-lo com `ARMCADE_UPLOADS=on`.
refusal-not-uploader = O envio exige a permissão Gerenciar servidor, ou o cargo que quem gerencia o servidor indicar em `/settings uploaders`.
refusal-bad-cartridge-name = O nome de um cartucho tem até 32 caracteres: letras, algarismos, espaços, pontos e hifens. Dê um nome a ele em `name`.
refusal-no-upload = Este servidor não enviou nenhum cartucho com esse nome. Veja quais existem com `/cartridge list`.
refusal-too-many-cartridges = Este servidor já atingiu o máximo de cartuchos que pode enviar: { $most }. Substitua um, ou remova-o antes com `/cartridge remove`.
refusal-over-quota = Isso passaria dos { $most } MiB de armazenamento deste servidor, então nada mudou. Quem o gerencia pode liberar espaço com `/cartridge remove`, `/wordlist remove`, `/assignment remove` ou `/giveup`, e ver o uso em `/cartridge list`.
refusal-cartridge-too-big = Esse arquivo tem mais de 8 MiB. Envie só o executável e os arquivos que ele lê.
refusal-not-your-cartridge = O cartucho `{ $name }` é de outra pessoa, então só ela ou quem gerencia o servidor pode alterá-lo. Para enviar o seu, dê outro nome a ele em `name`.
refusal-cartridge-name-taken = Quem opera o bot já tem um cartucho chamado `{ $name }`. Dê outro nome ao seu em `name`.
refusal-cartridge-unusable = Isso não pode ser jogado como cartucho:
refusal-not-debuggable = Um depurador mostraria o código e os arquivos deste cartucho, e o autor não permitiu isso. Ele pode enviá-lo com `debug:true` ou pôr `"debug": true` no manifesto.
refusal-nothing-to-debug = Essa partida não está mais registrada. `/debug` abre uma cópia nova.
refusal-run-gone = Essa sessão de depuração acabou: ela dura um dia após o último toque, e só as suas últimas { $most } são guardadas. `/debug` abre outra.
refusal-share-gone = Essa sessão compartilhada acabou: ela dura uma semana, a menos que os dados de quem a compartilhou sejam apagados.
refusal-too-many-shares = Você já tem tantas sessões compartilhadas quantas se podem guardar aqui. Cada uma dura uma semana, e depois abre espaço.
refusal-debugging-closed = Esse cartucho foi removido ou fechado para depuração, então esta sessão acabou.
refusal-another-author = `{ $name }` foi enviado por { $who }. Substituir? A autoria passaria a ser sua, e essa pessoa não poderia mais alterá-lo.
refusal-sources-or-executable = O zip tem código-fonte em assembly e também algo já compilado, que pode ser mais antigo: **{ $executables }**. Qual deve ser jogado?
refusal-replacing-gone = Esse envio não está mais aguardando. Envie o arquivo de novo.
refusal-lab-off = A montagem de código está desativada. Quem opera o bot pode permiti-la com `ARMCADE_LAB=on`.
refusal-no-jail = Os programas enviados não podem rodar, porque o computador do bot não tem um ambiente isolado para eles. Nada se perde. `armcade doctor` diz a quem o opera o que fazer.
refusal-lab-unavailable = `ARMCADE_LAB` está ativado, mas falta ao computador do bot o montador ou um ambiente isolado para ele. `armcade doctor` diz a quem o opera o que instalar.
refusal-no-exercise = Não existe o exercício { $name }. `/lab` mostra a lista.
refusal-which-exercise = Diga para qual exercício é o arquivo, com `exercise:`.
refusal-which-file = Anexe o que você entrega, com `file:`.
refusal-file-lost = O arquivo dessa entrega está danificado no armazenamento. É preciso enviá-lo de novo.
refusal-submission-gone = Esse envio não está mais guardado. Ficam os seus últimos { $most } de cada exercício: abra-o com `/lab`.
refusal-too-much-submitted = Isto não foi aceito, pois seus envios aqui já ocupam seus { $most } MiB. Peça a um administrador que libere espaço com `/assignment remove`.
refusal-no-room-to-submit = Isto não foi aceito, pois o armazenamento deste servidor está cheio. Avise um administrador: `/assignment list` mostra a ele como liberar espaço. Depois envie de novo.
refusal-exercise-changed = O exercício mudou desde esse veredito. Envie de novo.
refusal-exercise-unusable = Esse exercício não pode ser usado. O formato é explicado em docs/exercises.md do Armcade.
refusal-exercise-too-big = Esse arquivo passa de 8 MiB. Compacte só a pasta do exercício.
refusal-bad-exercise-name = O nome de um exercício tem até 32 letras de a a z, dígitos e sublinhados. Informe um com `name:`.
refusal-exercise-name-taken = `{ $name }` é um exercício do curso. Dê ao seu outro `name:`.
refusal-too-many-exercises = Um servidor pode ter { $most } exercícios próprios. Abra espaço com `/exercise remove`.
refusal-not-own-exercise = Este servidor não enviou nenhum exercício com esse nome. Os do curso não podem ser removidos.
refusal-exercise-assigned = Esse exercício está na tarefa **{ $name }**. Use antes `/assignment edit`.
refusal-no-assignment = Não há tarefa com esse nome. `/assignment list` mostra todas.
refusal-not-assigned = Esse exercício não está nesta tarefa. `/assignment list` mostra quais estão.
refusal-assignment-name-taken = Já existe a tarefa **{ $name }**. Escolha outro nome, ou altere-a com `/assignment edit`.
refusal-assignment-unchanged = Isso não mudaria nada. Informe outro `due:`, ou a nova lista completa em `exercises:`.
refusal-question-gone = Essa pergunta já foi respondida ou expirou. `/assignment list` mostra o que está definido.
refusal-too-many-assignments = Um servidor pode ter { $most } tarefas. Abra espaço com `/assignment remove`.
refusal-bad-assignment = Uma tarefa precisa de um nome de até { $length } caracteres e de 1 a { $most } exercícios.
refusal-bad-due = Isso não é uma data e hora. Escreva ano, mês e dia, e depois hora e minuto, como 2027-02-15 23:59.
refusal-build-it = Este envio não tem executável. Você pode criar um em um Raspberry Pi, com `gcc -o game game.s`, e enviá-lo.
refusal-not-built = Esse código não foi montado.
refusal-no-source = Essa mensagem não tem bloco de código nem arquivo para executar.
refusal-source-gone = Essa execução não está mais guardada: só as suas últimas { $most }, por 30 dias. `/asm` começa outra.
refusal-too-many-runs = Você pode executar { $most } códigos por minuto. Tente de novo { $againAt }.
refusal-too-long-to-edit = Este código tem mais de { $most } caracteres, e não cabe em um formulário. Edite o arquivo e envie-o de novo.
refusal-not-waiting = O programa não espera entrada aqui. Toque em Seguir até que ele espere.
refusal-too-much-typed = Esta sessão não aceita mais entradas. Volte e digite menos, ou abra outra com `/debug`.
refusal-action-cancelled = Isso foi interrompido porque você recomeçou antes de terminar.
refusal-debugging-sealed = Um depurador entregaria a resposta do enigma diário. Este poderá ser aberto { $opensAt }.
refusal-not-on-discord = Esse arquivo não está no Discord. Anexe-o ao próprio comando.
refusal-not-handed-over = O Discord não entregou o arquivo, então nada mudou. Envie-o de novo.
refusal-no-channel = As partidas precisam de um canal. Tente em um servidor ou em uma DM.
refusal-unknown = Esta versão do Armcade não reconhece isso. Veja em `/help` o que ela faz.
refusal-unknown-control = Esta versão do Armcade não reconhece esse controle. Use de novo o comando que o publicou, como `/leaderboard`. Veja todos em `/help`.
refusal-player-too-fast =
    Rápido demais: você já tem { $most ->
        [one] { $most } jogada
       *[other] { $most } jogadas
    } na fila aqui, então esta não foi feita. Tente de novo daqui a pouco.
refusal-channel-too-fast =
    Este canal tem { $most ->
        [one] { $most } jogada
       *[other] { $most } jogadas
    } na fila, então esta não foi feita. Tente de novo daqui a pouco.

failure-too-long = Isso demorou demais. Tente de novo, por favor.
failure-plain = O Discord não aceitou a mensagem inteira, então este é o texto dela. `/help` lista os comandos para jogar.
failure-automod = O AutoMod deste servidor bloqueou o texto que ficava aqui, então ele foi omitido. Os controles continuam funcionando.
failure-store-unsure = O banco de dados do bot parou de responder antes de confirmar sua jogada. Confira o tabuleiro daqui a pouco e, se a jogada não estiver lá, tente de novo.
failure-store = O bot não consegue usar o banco de dados agora, então sua jogada não foi feita. Nada se perdeu: tente de novo daqui a pouco.
failure-submission = O bot não consegue usar o banco de dados agora, então isto não foi aceito. Envie de novo daqui a pouco.
failure-submission-unsure = O banco de dados do bot parou de responder, então talvez isto não tenha sido guardado. Envie de novo sem mudanças: se foi guardado, conta uma só vez, desde a primeira.
failure-engine = Sua jogada não foi feita. { $cause }
failure-worker = O processo que roda cartuchos e lê arquivos falhou, então nada mudou. Tente de novo. O jogo está como antes, e `/giveup` o encerra.
failure-newer = Isto foi salvo por uma versão mais nova do Armcade e ficou como estava. Peça a quem opera o bot para atualizá-lo.
failure-damaged = O registro salvo disto está corrompido e ficou como estava.
failure-mend-game = `/giveup` deixa esse registro de lado, e aí dá para começar outra partida.
failure-mend-words = `/wordlist upload` ou `/wordlist remove` substitui esse registro.
failure-mend-cartridge = `/cartridge upload` ou `/cartridge remove` substitui esse registro.
failure-mend-exercise = Um administrador pode enviar o exercício de novo.
failure-mend-settings = Se quem gerencia o servidor usar `/settings`, o registro é reparado e tudo o que puder ser lido é mantido.
failure-mend-other = Jogar uma partida até o fim cria um registro novo.
failure-other = Algo deu errado no bot, então sua jogada não foi feita. A causa está no log dele.
