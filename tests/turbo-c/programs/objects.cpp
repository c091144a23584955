// The life of objects: constructors, copies, temporaries, destructors, new and delete.
#include <iostream.h>

class Noisy {
    int id;
    static int made;
public:
    Noisy() : id(++made) { cout << "+" << id << " "; }
    Noisy(const Noisy &other) : id(++made) { cout << other.id << ">" << id << " "; }
    ~Noisy() { cout << "-" << id << " "; }
    Noisy &operator=(const Noisy &other) { cout << id << "=" << other.id << " "; return *this; }
    static int count() { return made; }
};
int Noisy::made = 0;

struct Pair { Noisy one, two[2]; int plain; };
Noisy global;

void take(Noisy) { cout << "taken "; }
Noisy make() { Noisy result; return result; }
void once() { static Noisy kept; }
int &larger(int &a, int &b) { return a > b ? a : b; }
int add(int a, int b = 10, int c = 100) { return a + b + c; }

int main()
{
    { Noisy a = make(); take(a); } cout << endl;
    { Pair p; Pair q = p; q = p; } cout << endl;
    for (int i = 0; i < 3; i++) { Noisy n; if (i == 0) continue; if (i == 1) break; }
    cout << i << endl;
    Noisy *one = new Noisy, *many = new Noisy[2];
    delete one; delete[] many; once(); once(); cout << endl;
    int x = 1, y = 2;
    larger(x, y) += 5;
    cout << y << " " << add(1) << " " << add(1, 2) << " " << Noisy::count() << endl;
    return 0;
}
