// Plays a student's Mastermind. It never sees the secret: it keeps the codes
// that fit every answer, and rejects the game when none is left.

#include <ctype.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ACCEPT = 42, REJECT = 43 };
enum { PEGS = 4, COLORS = 6, CODES = 6 * 6 * 6 * 6, GUESSES = 10 };
enum { OUTPUT_MAX = 64 * 1024, ESCAPE = 27 };
enum plan { WIN, WIN_AT_LAST, LOSE };

typedef struct { unsigned char peg[PEGS]; } Code;
typedef struct { int right, wrong; } Counts;
typedef struct { Code guess; Counts counts; bool has_ended; } Answer;

static Code codes[CODES];
static Code fitting[CODES];
static int fitting_count = CODES;
static Answer answers[GUESSES];
static int guesses;
// What the program has printed since the latest guess.
static char output[OUTPUT_MAX + 1];

static void say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
}

#define reject(...) (say(__VA_ARGS__), exit(REJECT))

// The rules

// The text lasts until the next call.
static const char *spelled(Code code) {
  static char text[] = "? ? ? ?";
  for (int at = 0; at < PEGS; at++) text[2 * at] = "RGBYWP"[code.peg[at]];
  return text;
}

static Counts score(Code secret, Code guess) {
  Counts counts = {0, 0};
  unsigned char spare[COLORS] = {0};
  for (int at = 0; at < PEGS; at++)
    if (secret.peg[at] == guess.peg[at]) counts.right++;
    else spare[secret.peg[at]]++;
  for (int at = 0; at < PEGS; at++)
    if (secret.peg[at] != guess.peg[at] && spare[guess.peg[at]] > 0) {
      spare[guess.peg[at]]--;
      counts.wrong++;
    }
  return counts;
}

static bool fits(Code secret, Answer answer) {
  Counts counts = score(secret, answer.guess);
  return counts.right == answer.counts.right && counts.wrong == answer.counts.wrong;
}

static bool may_be_secret(Code code) {
  for (int turn = 0; turn < guesses; turn++)
    if (!fits(code, answers[turn])) return false;
  return true;
}

static void list_codes(void) {
  for (int number = 0; number < CODES; number++) {
    for (int at = 0, rest = number; at < PEGS; at++, rest /= COLORS)
      codes[number].peg[at] = rest % COLORS;
    fitting[number] = codes[number];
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
    if (length < OUTPUT_MAX) output[length++] = c == ESCAPE || c == '\r' ? '\n' : c;
  }
  output[length] = 0;
  return c == 0;
}

static int length_to_quote(const char *line) {
  int length = strcspn(line, "\n");
  return length < 60 ? length : 60;
}

// Finds the two lines of `output` that hold the counts. Returns false if it has fewer.
static bool find_counts(const char *lines[2]) {
  static const char *numbered[OUTPUT_MAX / 2 + 1];
  static bool counts_down;
  int count = 0;
  for (const char *line = output; *line; line += strcspn(line, "\n")) {
    line += strspn(line, " \t\n");
    if (isdigit((unsigned char)*line)) numbered[count++] = line;
  }
  // A prompt such as "2> " is not yet a line.
  if (count > 2 && !strchr(numbered[count - 1], '\n')) count--;
  // "9 guesses left" cannot be a count, so the first answer tells whether the game has such a line.
  bool is_guesses_left = count > 2 && atoi(numbered[count - 1]) == GUESSES - guesses;
  if (guesses == 1) counts_down = is_guesses_left;
  if (counts_down && is_guesses_left) count--;
  if (count < 2) return false;
  lines[0] = numbered[count - 2];
  lines[1] = numbered[count - 1];
  return true;
}

// @param is_secret  the earlier answers leave no other code than this guess
static Counts read_counts(Code guess, bool is_secret) {
  const char *lines[2];
  bool is_found = find_counts(lines);
  if (is_found ? atoi(lines[0]) == PEGS : is_secret)
    reject("Guess %d, %s, is the code by your own answers, but the program waits for more input. "
           "It must end at the right guess.", guesses, spelled(guess));
  if (!output[strspn(output, " \t\n")])
    reject("After guess %d, %s, the program printed nothing and waits for more input. "
           "A guess is that one line. A scanf format that ends in a space or \\n waits for another.",
           guesses, spelled(guess));
  if (!is_found)
    reject("The judge could not read the answer to guess %d, %s. It looked for two lines that begin "
           "with a number: the right places, and then the wrong places.", guesses, spelled(guess));
  for (int at = 0; at < 2; at++)
    if (strtoul(lines[at], NULL, 10) > PEGS)
      reject("After guess %d, %s, one of the last two lines that begin with a number is \"%.*s\". "
             "The judge reads those as the counts, and no count can be over 4.",
             guesses, spelled(guess), length_to_quote(lines[at]), lines[at]);
  return (Counts){atoi(lines[0]), atoi(lines[1])};
}

// Any code may be hit at once, so only the program's own counts can refute such a win.
static void check_first_guess_won(Code guess) {
  const char *lines[2];
  if (find_counts(lines) && !strchr(output, '0' + PEGS))
    reject("The program ended after guess 1, %s, though it counted only %d in the right place. "
           "Only the right guess or the tenth ends the game.", spelled(guess), atoi(lines[0]));
}

// Explaining a contradiction

// Returns the smallest set of answers that no code fits, with a bit for each.
static int fewest_in_conflict(void) {
  static bool is_possible[1 << GUESSES];
  for (int number = 0; number < CODES; number++) {
    int set = 0;
    for (int turn = 0; turn < guesses; turn++) set |= fits(codes[number], answers[turn]) << turn;
    is_possible[set] = true;
  }
  int fewest = (1 << guesses) - 1;
  for (int set = fewest; set > 0; set--)
    if (is_possible[set])
      for (int turn = 0; turn < guesses; turn++) is_possible[set & ~(1 << turn)] = true;
    else if (__builtin_popcount(set) <= __builtin_popcount(fewest)) fewest = set;
  return fewest;
}

static bool would_fit_swapped(void) {
  for (int number = 0; number < CODES; number++) {
    int turn = 0;
    for (; turn < guesses; turn++) {
      Answer answer = answers[turn];
      if (!answer.has_ended) answer.counts = (Counts){answer.counts.wrong, answer.counts.right};
      if (!fits(codes[number], answer)) break;
    }
    if (turn == guesses) return true;
  }
  return false;
}

static void reject_conflict(void) {
  int set = fewest_in_conflict();
  say(set & (set - 1) ? "These answers cannot all be true, since no code fits them:\n"
                      : "This answer cannot be true, since no code fits it:\n");
  for (int turn = 0; turn < guesses; turn++) {
    Answer answer = answers[turn];
    if (!(set >> turn & 1)) continue;
    say("Guess %d, %s: ", turn + 1, spelled(answer.guess));
    if (answer.has_ended) say("the program ended, as if that were the code.\n");
    else say("%d in the right place, %d in the wrong place.\n", answer.counts.right, answer.counts.wrong);
  }
  if (answers[guesses - 1].has_ended) reject("Only the right guess or the tenth ends the game.");
  say("Each peg of the code and of the guess counts at most once.");
  if (would_fit_swapped()) say(" Or are the counts swapped? The right places come first.");
  exit(REJECT);
}

// Choosing guesses

// Half of these repeat a color on purpose, which is where scoring goes wrong.
static Code random_guess(void) {
  Code guess = codes[rand() % CODES];
  int from = rand() % PEGS, to = (from + 1 + rand() % (PEGS - 1)) % PEGS;
  if (rand() % 2) guess.peg[to] = guess.peg[from];
  return guess;
}

// A near miss: the secret with a peg changed, two swapped, or its own colors dealt anew.
static Code guess_near(Code secret) {
  Code guess = secret;
  int one = rand() % PEGS, other = rand() % PEGS;
  switch (rand() % 4) {
  case 0:
    guess.peg[one] = rand() % COLORS;
    return guess;
  case 1:
    guess.peg[one] = secret.peg[other];
    guess.peg[other] = secret.peg[one];
    return guess;
  case 2:
    for (int at = 0; at < PEGS; at++) guess.peg[at] = secret.peg[rand() % PEGS];
    return guess;
  default:
    return random_guess();
  }
}

// A game may refuse a repeated guess, so the judge makes none.
static bool was_guessed(Code code) {
  for (int turn = 0; turn < guesses; turn++)
    if (memcmp(&code, &answers[turn].guess, sizeof code) == 0) return true;
  return false;
}

static Code choose_guess(enum plan plan) {
  if (guesses == 0) return random_guess();
  if (plan == WIN || (plan == WIN_AT_LAST && guesses == GUESSES - 1))
    return fitting[rand() % fitting_count];
  // It cannot win, but it is near a code that fits, so its answer still narrows those down.
  for (;;) {
    Code guess = guess_near(fitting[rand() % fitting_count]);
    if (!may_be_secret(guess) && !was_guessed(guess)) return guess;
  }
}

// Playing

static enum plan read_plan(void) {
  char text[100] = "";
  fgets(text, sizeof text, fopen("plan.txt", "r"));
  return strstr(text, "loses") ? LOSE : strstr(text, "last") ? WIN_AT_LAST : WIN;
}

static void keep_fitting(Answer answer) {
  int kept = 0;
  for (int at = 0; at < fitting_count; at++)
    if (fits(fitting[at], answer)) fitting[kept++] = fitting[at];
  fitting_count = kept;
  if (kept == 0) reject_conflict();
}

int main(void) {
  enum plan plan = read_plan();
  srand(time(NULL));
  list_codes();
  if (!listen()) reject("The program ended before it read a guess.");
  for (bool is_waiting = true; is_waiting;) {
    Code guess = choose_guess(plan);
    bool is_secret = fitting_count == 1 && may_be_secret(guess);
    puts(spelled(guess));
    fflush(stdout);
    is_waiting = listen();
    if (++guesses == GUESSES) {
      if (!is_waiting) break;
      reject("The program waits for more input after the tenth guess. It must end there.");
    }
    if (guesses == 1 && !is_waiting) check_first_guess_won(guess);
    Counts counts = is_waiting ? read_counts(guess, is_secret) : (Counts){PEGS, 0};
    answers[guesses - 1] = (Answer){guess, counts, !is_waiting};
    keep_fitting(answers[guesses - 1]);
  }
  // "distinct" counts these messages, so they must depend on nothing but the secret.
  // A win at the first guess proves no secret: a program that always ends there would pass.
  if (fitting_count == 1 && guesses > 1) say("The code was %s.", spelled(fitting[0]));
  else say("The answers do not pin the code down.");
  return ACCEPT;
}
