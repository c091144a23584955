// The arguments of an inline function are worked out from the left, and any others from the right.
#include <iostream.h>

int counter;
int next() { return ++counter; }
long wide() { return ++counter; }
struct Chain { Chain &in(int a) { cout << a; return *this; } Chain &out(int a); };
Chain &Chain::out(int a) { cout << a; return *this; }
#define TRY(statement) counter = 0; statement; cout << endl;

int main()
{
    Chain chain;
    TRY(cout << next() << next() << next())
    TRY(cout << wide() << wide() << wide())
    TRY(cout << next() << wide() << next())
    TRY(cout << counter++ << " " << counter)
    TRY(chain.in(next()).in(next()))
    TRY(chain.out(next()).out(next()))
    return 0;
}
