/*
 * Othello for two players, in Turbo C 2.0.
 *
 * This is the game that mod.rs and captions.rs play in Rust, function for
 * function and in the same order. docs/c-to-rust.md sets the two side by side.
 *
 *     turbo-othello run src/classic/othello.c
 *
 * Under DOS, link GRAPHICS.LIB and put EGAVGA.BGI in the current directory.
 *
 * Throughout, t is a player, and x and y are the pixel at the centre of a
 * square. The squares are 40 pixels wide, and the first centre is (120,120).
 */

#include <bios.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

/* What bioskey(0) returns: a scan code in the high byte, ASCII in the low. */
#define LEFT  0x4b00
#define RIGHT 0x4d00
#define UP    0x4800
#define DOWN  0x5000
#define ENTER 0x1c0d
#define ESC   0x011b
#define F1    0x3b00

/* What a square holds. Player one is white, and moves first. */
#define EMPTY 0
#define ONE   1
#define TWO   2
#define OTHER(t) ((t) % 2 + 1)

/* From the pixel at a square's centre to its column or row, and back. */
#define INDEX(pixel)  (((pixel) - 120) / 40)
#define CENTRE(index) (120 + 40 * (index))

/* The x of the board's middle. */
#define MIDDLE 260

int a[8][8]; /* The board, indexed by column and then by row. */
int score1, score2;

char *name[3] = {"", "White", "Black"};

/* The eight directions: so many columns to the right, and rows down. */
int right[8] = {1, -1, 0, 0, 1, -1, -1, 1};
int down[8] = {0, 0, 1, -1, -1, 1, -1, 1};

/* The lines above and below the board, which ShowCaptions writes. */
char headline[40], message[80], warning[80];

void NewGame(void);
void DrawQp(void);
int playtoplay(void);
void SetPlayColor(int t);
void MoveColor(int x, int y);
int QpChange(int x, int y, int t);
void DoScore(void);
void PrintScore(int t);
void playWin(void);
int PlayAgain(void);

int Enclosed(int column, int row, int way, int t);
int CanMove(int t);
void PutDisc(int column, int row, int t);

void ShowCaptions(void);
void Say(char *text);
void Refuse(char *why, int attemptsLeft);
void Beep(void);
void MarkCursor(int x, int y, int color);
void ShowRules(void);
void WriteText(int x, int y, int size, int color, char *text);
void Erase(int x1, int y1, int x2, int y2);

/* ------------------------------- The game ------------------------------- */

int main(void)
{
    int driver = VGA, mode = VGAHI, error;

    initgraph(&driver, &mode, "");
    error = graphresult();
    if (error != grOk) {
        printf("%s\n", grapherrormsg(error));
        return 1;
    }
    do {
        NewGame();
        DrawQp();
        if (!playtoplay())
            break;
        playWin();
    } while (PlayAgain());
    closegraph();
    return 0;
}

/* Leaves the first four discs in the array, and no message. */
void NewGame(void)
{
    int column, row;

    for (column = 0; column < 8; column++)
        for (row = 0; row < 8; row++)
            a[column][row] = EMPTY;
    a[3][3] = a[4][4] = ONE;
    a[3][4] = a[4][3] = TWO;
    Say("");
}

/* "Draw the board" (qipan): the grid, the discs and the scores. */
void DrawQp(void)
{
    int i, column, row;

    cleardevice();
    setbkcolor(BLUE);
    setcolor(WHITE);
    for (i = 100; i <= 420; i += 40) {
        line(100, i, 420, i);
        line(i, 100, i, 420);
    }
    /* Colour 0 is the background now, so the discs get no visible outline. */
    setcolor(BLACK);
    setfillstyle(SOLID_FILL, WHITE);
    fillellipse(500, 200, 15, 15);
    setfillstyle(SOLID_FILL, DARKGRAY);
    fillellipse(500, 300, 15, 15);

    for (column = 0; column < 8; column++)
        for (row = 0; row < 8; row++)
            if (a[column][row] != EMPTY)
                PutDisc(column, row, a[column][row]);
    DoScore();
    WriteText(320, 469, 1, LIGHTGRAY,
              "Arrows move   Enter places   F1 rules   Esc quits");
}

/* "Player against player". Returns 1 when the game is over, and 0 on Esc. */
int playtoplay(void)
{
    int t = ONE;
    int x, y, oldX, oldY, key, cc, empties;
    char *why, text[80];

    while (CanMove(t) || CanMove(OTHER(t))) {
        if (!CanMove(t)) {
            sprintf(text, "%s has no move, and passes.", name[t]);
            Say(text);
            t = OTHER(t);
        }
        sprintf(headline, "%s to move", name[t]);
        ShowCaptions();
        x = 120;
        y = 80;
        /* Failed attempts: more of them than empty squares lose the turn. */
        cc = 0;
        empties = 64 - score1 - score2;
        for (;;) {
            SetPlayColor(t);
            fillellipse(x, y, 15, 15);
            MarkCursor(x, y, YELLOW);

            key = bioskey(0);
            oldX = x;
            oldY = y;
            if (y == 80 && (key == LEFT || key == RIGHT))
                Say("Press Down to bring the disc onto the board.");
            if (y == 80 && key == DOWN)
                Say("");
            switch (key) {
            case ESC:   return 0;
            case F1:    ShowRules(); break;
            case LEFT:  if (x > 120) x -= 40; break;
            case RIGHT: if (x < 400 && y > 80) x += 40; break;
            case UP:    if (y > 120) y -= 40; break;
            case DOWN:  if (y < 400) y += 40; break;
            }
            MoveColor(oldX, oldY);
            fillellipse(oldX, oldY, 15, 15);
            MarkCursor(oldX, oldY, BLACK);
            if (key != ENTER)
                continue;

            if (y == 80) {
                why = "Press Down to bring the disc onto the board.";
            } else if (a[INDEX(x)][INDEX(y)] != EMPTY) {
                why = "That square is taken.";
            } else if (QpChange(x, y, t)) {
                DoScore();
                Say("");
                break;
            } else {
                cc++;
                why = "A disc there would flip nothing.";
            }
            Beep();
            if (cc > empties) {
                sprintf(text, "Too many failed attempts: %s loses the turn.",
                        name[t]);
                Say(text);
                break;
            }
            Refuse(why, empties - cc);
        }
        t = OTHER(t);
    }
    return 1;
}

/* Fills in the colour of player t. */
void SetPlayColor(int t)
{
    setfillstyle(SOLID_FILL, t == ONE ? WHITE : DARKGRAY);
}

/* Fills in the colour of what lies under the cursor. */
void MoveColor(int x, int y)
{
    int under = y < 100 ? EMPTY : a[INDEX(x)][INDEX(y)];

    if (under != EMPTY)
        SetPlayColor(under);
    else
        setfillstyle(SOLID_FILL, BLUE);
}

/*
 * "The board changes": scans the eight directions from an empty square, and
 * flips what player t encloses. Returns whether that was anything.
 */
int QpChange(int x, int y, int t)
{
    int column = INDEX(x), row = INDEX(y);
    int way, discs, i, changed = 0;

    for (way = 0; way < 8; way++) {
        discs = Enclosed(column, row, way, t);
        for (i = 1; i <= discs; i++) {
            PutDisc(column + i * right[way], row + i * down[way], t);
            changed = 1;
        }
    }
    if (changed)
        PutDisc(column, row, t);
    return changed;
}

/* Counts each player's discs. */
void DoScore(void)
{
    int column, row;

    score1 = score2 = 0;
    for (column = 0; column < 8; column++)
        for (row = 0; row < 8; row++) {
            if (a[column][row] == ONE)
                score1++;
            else if (a[column][row] == TWO)
                score2++;
        }
    PrintScore(ONE);
    PrintScore(TWO);
}

/* Writes a player's score beside that player's disc. */
void PrintScore(int t)
{
    int y = t == ONE ? 200 : 300;
    char digits[12];

    sprintf(digits, "%d", t == ONE ? score1 : score2);
    Erase(530, y - 30, 639, y + 15);
    WriteText(564, y - 22, 1, LIGHTGRAY, name[t]);
    WriteText(564, y + 2, 3, WHITE, digits);
}

/* Writes the verdict above the board. */
void playWin(void)
{
    if (score1 > score2)
        sprintf(headline, "%s wins %d-%d", name[ONE], score1, score2);
    else if (score1 < score2)
        sprintf(headline, "%s wins %d-%d", name[TWO], score2, score1);
    else
        sprintf(headline, "A draw, %d-%d", score1, score2);
    Say("Neither player can move. Enter starts a new game.");
}

/* Waits after a game. Returns 1 on Enter, and 0 on Esc. */
int PlayAgain(void)
{
    for (;;)
        switch (bioskey(0)) {
        case ENTER: return 1;
        case ESC:   return 0;
        case F1:    ShowRules(); break;
        }
}

/*
 * One scan of QpChange: how many of the opponent's discs lie in an unbroken
 * row from this square, if one of player t's own closes the row. Otherwise 0.
 */
int Enclosed(int column, int row, int way, int t)
{
    int discs;

    for (discs = 0;; discs++) {
        column += right[way];
        row += down[way];
        /* C does not check an index, so the scan must stop at the edge. */
        if (column < 0 || column > 7 || row < 0 || row > 7)
            return 0;
        if (a[column][row] == t)
            return discs;
        if (a[column][row] == EMPTY)
            return 0;
    }
}

/* Whether player t would flip something from any empty square. */
int CanMove(int t)
{
    int column, row, way;

    for (column = 0; column < 8; column++)
        for (row = 0; row < 8; row++)
            for (way = 0; way < 8; way++)
                if (a[column][row] == EMPTY && Enclosed(column, row, way, t))
                    return 1;
    return 0;
}

/* Sets a square of the array, and draws it. */
void PutDisc(int column, int row, int t)
{
    a[column][row] = t;
    SetPlayColor(t);
    fillellipse(CENTRE(column), CENTRE(row), 15, 15);
}

/* --------------- The captions, and the marker of the cursor -------------- */

/* Writes the headline above the board, and the message and warning below. */
void ShowCaptions(void)
{
    Erase(0, 0, 639, 59);
    WriteText(MIDDLE, 36, 2, WHITE, headline);
    Erase(0, 430, 639, 459);
    WriteText(MIDDLE, 437, 1, LIGHTCYAN, message);
    WriteText(MIDDLE, 450, 1, LIGHTRED, warning);
}

/* A message under the board. It replaces the last one, and its warning. */
void Say(char *text)
{
    sprintf(message, "%.79s", text);
    warning[0] = '\0';
    ShowCaptions();
}

/* Says why Enter placed nothing, and warns when the turn is nearly lost. */
void Refuse(char *why, int attemptsLeft)
{
    Say(why);
    if (attemptsLeft == 0)
        sprintf(warning,
                "No failed attempts left: the next one loses the turn.");
    else if (attemptsLeft <= 3)
        sprintf(warning, "Only %d failed attempt%s left in this turn.",
                attemptsLeft, attemptsLeft == 1 ? "" : "s");
    ShowCaptions();
}

/* The speaker sounds until it is told to stop. */
void Beep(void)
{
    sound(180);
    delay(120);
    nosound();
}

/* Four corners round the cursor's disc, which would look like any other. */
void MarkCursor(int x, int y, int color)
{
    int dx, dy;

    setfillstyle(SOLID_FILL, color);
    for (dx = -1; dx <= 1; dx += 2)
        for (dy = -1; dy <= 1; dy += 2) {
            bar(x + 18 * dx, y + 18 * dy, x + 12 * dx, y + 17 * dy);
            bar(x + 18 * dx, y + 18 * dy, x + 17 * dx, y + 12 * dy);
        }
}

/* Covers the board with the rules until a key is pressed. */
void ShowRules(void)
{
    static char *rules[] = {
        "Two players take turns. White begins.",
        "",
        "Move your disc with the arrow keys, starting with",
        "Down, and place it on an empty square with Enter.",
        "",
        "It must enclose a straight row of the other",
        "player's discs between itself and one of yours:",
        "across, up and down, or diagonally. Every row",
        "that it encloses flips to your colour.",
        "",
        "If you have no such move, you pass. When neither",
        "player has one, whoever has more discs wins.",
        "",
        "Enter on an empty square that flips nothing is a",
        "failed attempt. Make more of them in one turn than",
        "there are empty squares, and you lose the turn.",
        NULL
    };
    char padded[80];
    int i;

    cleardevice();
    setcolor(WHITE);
    rectangle(80, 70, 560, 410);
    WriteText(320, 100, 2, YELLOW, "Othello");
    for (i = 0; rules[i] != NULL; i++) {
        /* Centred lines of one length all start at the same x. */
        sprintf(padded, "%-50s", rules[i]);
        WriteText(320, 136 + 15 * i, 1, WHITE, padded);
    }
    WriteText(320, 392, 1, LIGHTCYAN, "Any key goes back to the game.");
    bioskey(0);
    /* getimage holds 64 KB and the screen takes 150, so draw it all again. */
    DrawQp();
    ShowCaptions();
}

/* Writes centred text, and leaves the line colour at 0, as the discs need. */
void WriteText(int x, int y, int size, int color, char *text)
{
    settextstyle(DEFAULT_FONT, HORIZ_DIR, size);
    settextjustify(CENTER_TEXT, CENTER_TEXT);
    setcolor(color);
    outtextxy(x, y, text);
    setcolor(BLACK);
}

/* Fills a rectangle with the background. */
void Erase(int x1, int y1, int x2, int y2)
{
    setfillstyle(EMPTY_FILL, BLACK);
    bar(x1, y1, x2, y2);
}
