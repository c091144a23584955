/* Keys: 7 Space 2 . 5 Enter a Space b Enter */
#include <dos.h>
#include <fstream.h>
#include <iomanip.h>

struct Greeter {
    Greeter() { cout << "before main" << endl; }
    ~Greeter() { cout << "after main" << endl; }
} greeter;

void main() {
    int count;
    float size;
    char name[10];
    cin >> count >> size;
    cin.ignore();
    cin.getline(name, sizeof name);
    cout << setw(3) << count << ' ' << size << ' ' << name << ' ' << hex << 255 << dec << ' '
         << setprecision(2) << 3.14159 << ' ' << 100.0 << endl;

    ofstream out("numbers.txt");
    out << 1 << ' ' << 20 << endl;
    out.close();
    ifstream in("numbers.txt"), missing("missing.txt");
    while (in >> count) cout << count << ';';
    cout << !missing << endl;
}
