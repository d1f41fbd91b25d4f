// Plays a student's Hangman. It never sees the secret: it keeps the words that
// fit every answer, and rejects the game when none is left.
//
// A gallows or a list of letters can look like the word or the lives. So the
// checker does not pick one line to read. It works out what each word would
// show, and looks for that anywhere in the answer.

#include <ctype.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ACCEPT = 42, REJECT = 43 };
enum { LIVES = 7, ALPHABET = 26, WORDS_MAX = 200, LENGTH_MIN = 4, LENGTH_MAX = 20 };
enum { OUTPUT_MAX = 64 * 1024, BOARD_MAX = 80, GAP_MAX = 3, ESCAPE = 27 };
enum plan { WIN, WIN_AT_LAST, LOSE };

typedef struct {
  char text[LENGTH_MAX + 1];
  // What a right game shows for it, as in "_a_a_a".
  char board[LENGTH_MAX + 1];
  // A bit for each of its letters that has not been typed.
  unsigned untyped;
  int blanks, misses;
  // Whether it fits every answer before the latest, and whether the latest has its board.
  bool fits, is_shown;
} Word;

static Word words[WORDS_MAX];
static int word_count;
#define EACH_WORD(word) for (Word *word = words; word < words + word_count; word++)

static char typed[ALPHABET + 1];
static int turns;
// What the program has printed since the latest guess, in small letters.
static char output[OUTPUT_MAX + 1];
// The part of that which looks most like the word, and the same a turn before.
// They serve only to explain a rejection.
static char likeliest[BOARD_MAX + 1], earlier[BOARD_MAX + 1];
static int likeliest_rank;

static void say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
}

#define reject(...) (say(__VA_ARGS__), exit(REJECT))

// The rules

static bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

static unsigned bit_of(char letter) { return 1u << (letter - 'a'); }

static bool is_over(const Word *word) { return word->blanks == 0 || word->misses >= LIVES; }

static void read_dictionary(void) {
  FILE *file = fopen("dictionary.txt", "r");
  while (word_count < WORDS_MAX && fscanf(file, "%20s", words[word_count].text) == 1) {
    Word *word = &words[word_count++];
    for (const char *letter = word->text; *letter; letter++) {
      word->untyped |= bit_of(*letter);
      word->board[word->blanks++] = '_';
    }
    word->fits = true;
  }
}

static void apply_guess(char letter) {
  typed[turns++] = letter;
  EACH_WORD(word) {
    if (!(word->untyped & bit_of(letter))) word->misses++;
    word->untyped &= ~bit_of(letter);
    for (int at = 0; word->text[at]; at++)
      if (word->text[at] == letter) word->board[at] = letter, word->blanks--;
  }
}

// Reading the program

// Skips the rest of an escape sequence. Returns false if it only sets a color
// or the like, and true if it may have moved the cursor.
static bool skip_escape(void) {
  int c = getchar();
  if (c == '[')
    do c = getchar(); while (c >= ' ' && c < '@');
  else if (c == '(') return getchar(), false;
  if (c <= 0) ungetc(c, stdin);
  return !strchr("mKhl", c);
}

// Fills `output`. Returns true if the program then waits, and false if it has ended.
static bool listen(void) {
  int c, length = 0;
  while ((c = getchar()) > 0) {
    if (c == ESCAPE && !skip_escape()) continue;
    if (length < OUTPUT_MAX) output[length++] = c == ESCAPE ? '\n' : c == '\t' ? ' ' : tolower(c);
  }
  output[length] = 0;
  return c == 0;
}

static bool is_fitting_length(int length) {
  EACH_WORD(word) if (word->fits && (int)strlen(word->text) == length) return true;
  return false;
}

// Marks the words that have this board. It may have more letters at its ends,
// such as an echoed guess, but no more blanks.
static void note_board(const char *board, int length, int blanks, bool has_label) {
  EACH_WORD(word)
    if (word->fits && word->blanks == blanks && strstr(board, word->board)) word->is_shown = true;
  for (const char *cell = board; *cell; cell++)
    if (*cell != '_' && !strchr(typed, *cell)) return;
  bool has_echo = *board == typed[turns - 1] && !is_fitting_length(length) && is_fitting_length(length - 1);
  if (has_echo) board++, length--;
  int rank = 1 + 4 * (length - blanks) + 2 * has_label + is_fitting_length(length);
  if (rank < likeliest_rank) return;
  likeliest_rank = rank;
  strcpy(likeliest, board);
}

// Whether a colon comes before it, as in "Word: ____". A gallows has none.
static bool is_labelled(const char *start) {
  while (start > output && start[-1] == ' ') start--;
  return start > output && start[-1] == ':';
}

// Reads letters and blanks that are at most `gap` spaces apart. Returns where they end.
static const char *read_board(const char *next, char blank, int gap) {
  char board[BOARD_MAX + 1];
  int length = 0, blanks = 0;
  const char *start = next;
  for (;;) {
    const char *end = next;
    bool has_blank = false;
    for (; is_letter(*end) || *end == blank; end++) has_blank |= *end == blank;
    // A label such as "word" is no part of the board.
    if (!has_blank && next + strspn(next, typed) < end) {
      next = end;
      break;
    }
    for (; next < end; next++)
      if (length < BOARD_MAX) {
        board[length++] = *next == blank ? '_' : *next;
        blanks += *next == blank;
      }
    while (*next == ' ') next++;
    if (next - end > gap || !(is_letter(*next) || *next == blank)) break;
  }
  board[length] = 0;
  if (blanks > 0 && length >= LENGTH_MIN) note_board(board, length, blanks, is_labelled(start));
  return next;
}

// Tries each blank and each spacing, since a drawing may stand on the word's own line.
static void read_boards(void) {
  strcpy(earlier, likeliest);
  likeliest_rank = 0;
  EACH_WORD(word) word->is_shown = false;
  for (const char *line = output; *line;) {
    const char *end = line + strcspn(line, "\n");
    for (const char *blank = "-_"; *blank; blank++)
      for (int gap = 0; gap <= GAP_MAX && memchr(line, *blank, end - line); gap++)
        for (const char *next = line; next < end;)
          next = is_letter(*next) || *next == *blank ? read_board(next, *blank, gap) : next + 1;
    line = *end ? end + 1 : end;
  }
}

// Returns a bit for each number of lives that `output` spells, as "HA" or "H A".
// Zero is spelled by nothing, so its bit is always set.
static unsigned read_lives(void) {
  unsigned spelled = 1;
  for (const char *start = output; (start = strchr(start, 'h')); start++) {
    if (start > output && is_letter(start[-1])) continue;
    int lost = 0, longest = 0;
    for (const char *next = start; lost < LIVES && *next == "hangman"[lost];) {
      lost++;
      if (!is_letter(*++next)) longest = lost;
      // "HA" is complete, though the next word may begin with an N.
      if (*next == ' ' && next - start == lost && lost > 1) break;
      if (*next == ' ') next++;
    }
    spelled |= 1u << longest;
  }
  return spelled;
}

// Explaining a rejection

static void say_guesses(void) {
  say("After the %s ", turns == 1 ? "guess" : "guesses");
  for (int turn = 0; turn < turns; turn++) say("%c, ", typed[turn]);
}

static void reject_early_end(void) {
  if (turns == 1) reject("the program ended. Only the last letter or the seventh miss ends the game, "
                         "and the first line typed is a guess.");
  int most = 0;
  EACH_WORD(word) if (word->fits && word->misses > most) most = word->misses;
  reject("the program ended, with letters still hidden and no more than %d of 7 lives lost. "
         "Only the last letter or the seventh miss ends the game.", most);
}

static void reject_if_over(void) {
  const Word *over = NULL;
  bool may_go_on = false;
  EACH_WORD(word) if (word->fits) {
    if (!is_over(word)) {
      may_go_on = true;
      continue;
    }
    over = word;
    // The program's own answer picks this word, whatever others would still allow.
    if (word->blanks > 0 ? strcmp(likeliest, word->board) == 0 : strstr(output, word->text) != NULL) {
      may_go_on = false;
      break;
    }
  }
  if (may_go_on) return;
  if (over->blanks > 0) say("seven lives are lost");
  else say("every letter of \"%s\" is found", over->text);
  reject(", but the program waits for more input. It must end there.");
}

static void reject_if_lives_differ(void) {
  EACH_WORD(word) {
    if (!word->fits || is_over(word) || strcmp(likeliest, word->board) != 0) continue;
    reject("the word is shown as `%s`, which makes %d %s. The judge looked for the lives lost as "
           "`%.*s`, and did not find that.",
           word->board, word->misses, word->misses == 1 ? "miss" : "misses", word->misses, "HANGMAN");
  }
}

// Whether `likeliest` is the word's board, but for letters that it leaves hidden.
static bool is_partly_shown(const Word *word) {
  if (strlen(word->text) != strlen(likeliest)) return false;
  for (int at = 0; likeliest[at]; at++)
    if (likeliest[at] != '_' ? likeliest[at] != word->board[at]
                             : word->board[at] != '_' && !strchr(likeliest, word->board[at]))
      return false;
  return true;
}

static void reject_board(void) {
  const Word *partly = NULL;
  bool is_in_dictionary = false;
  EACH_WORD(word) {
    is_in_dictionary |= strcmp(word->board, likeliest) == 0;
    if (word->fits && is_partly_shown(word)) partly = word;
  }
  say("the word is shown as `%s`. ", likeliest);
  if (is_in_dictionary && turns > 1)
    reject("A turn before, it was `%s`. These answers cannot both be true, since no word of "
           "dictionary.txt fits them.", earlier);
  say("That cannot be true, since no word of dictionary.txt would look so.");
  if (partly)
    say(" \"%s\" would be `%s`: a letter is shown in every place that has it.", partly->text, partly->board);
  else say(" The word must come from that file, and show every letter guessed so far and no other.");
  exit(REJECT);
}

static void reject_answer(bool is_waiting) {
  say_guesses();
  if (!is_waiting) reject_early_end();
  reject_if_over();
  if (!output[strspn(output, " \r\n")])
    reject("the program printed nothing and waits for more input. A guess is one letter and a "
           "newline. A scanf format that ends in a space or \\n waits for another line.");
  if (likeliest_rank == 0)
    reject("the judge could not read the word. It looked for a line with the letters found so far, "
           "and `-` or `_` for each hidden letter, spaced or not.");
  reject_if_lives_differ();
  reject_board();
}

// Choosing guesses

// The untyped letter that most of the fitting words have, or for a miss the fewest.
static char choose_letter(bool wants_hit) {
  char best = 0;
  int best_rank = 0;
  for (char letter = 'a'; letter <= 'z'; letter++) {
    if (strchr(typed, letter)) continue;
    int having = 0;
    EACH_WORD(word) having += word->fits && (word->untyped & bit_of(letter));
    // Ties fall at random, so that every letter is tried in some game.
    int rank = 100 * (wants_hit ? having : word_count - having) + rand() % 100;
    if (rank >= best_rank) best = letter, best_rank = rank;
  }
  return best;
}

// A game that is not to be won yet mixes hits with misses, and keeps a letter hidden.
static bool wants_hit(enum plan plan) {
  bool is_last_life = false, is_last_letter = false;
  EACH_WORD(word) if (word->fits) {
    is_last_life |= word->misses == LIVES - 1;
    is_last_letter |= __builtin_popcount(word->untyped) == 1;
  }
  if (plan == WIN || (plan == WIN_AT_LAST && is_last_life)) return true;
  return !is_last_letter && rand() % 2;
}

// Playing

static enum plan read_plan(void) {
  char text[100] = "";
  fgets(text, sizeof text, fopen("plan.txt", "r"));
  return strstr(text, "loses") ? LOSE : strstr(text, "last") ? WIN_AT_LAST : WIN;
}

static bool fits_answer(const Word *word, bool is_waiting, unsigned lives) {
  if (!word->fits) return false;
  if (!is_waiting) return is_over(word);
  return !is_over(word) && word->is_shown && (lives >> word->misses & 1);
}

// Returns how many words still fit.
static int keep_fitting(bool is_waiting) {
  unsigned lives = read_lives();
  int kept = 0;
  read_boards();
  EACH_WORD(word) kept += fits_answer(word, is_waiting, lives);
  if (kept == 0) reject_answer(is_waiting);
  EACH_WORD(word) word->fits = fits_answer(word, is_waiting, lives);
  return kept;
}

int main(void) {
  enum plan plan = read_plan();
  srand(time(NULL));
  read_dictionary();
  if (!listen()) reject("The program ended before it read a guess.");
  int fitting_count = word_count;
  for (bool is_waiting = true; is_waiting;) {
    char letter = choose_letter(wants_hit(plan));
    printf("%c\n", letter);
    fflush(stdout);
    apply_guess(letter);
    is_waiting = listen();
    fitting_count = keep_fitting(is_waiting);
  }
  // "distinct" counts these messages, so they must depend on nothing but the secret.
  if (fitting_count > 1) say("The answers do not pin the word down.");
  else EACH_WORD(word) if (word->fits) say("The word was \"%s\".", word->text);
  return ACCEPT;
}
