// How streams format, read, and fail.
#include <fstream.h>
#include <iomanip.h>
#include <strstream.h>

void state(ios &stream) { cout << "[" << stream.rdstate() << "]"; }

int main()
{
    cout << 1.0 << " " << 1e7 << " " << 1.7e7 << " " << 0.0001234 << " " << 0.00009 << " " << 22.0f / 7 << endl;
    cout << setprecision(2) << 3.14159 << " " << 1023.5 << " " << 1234.5 << " " << setiosflags(ios::fixed | ios::showpoint) << 1234.5 << endl;
    cout.flags(ios::showbase | ios::internal);
    cout << hex << 255 << " " << -1 << oct << " " << 8 << dec << setfill('*') << setw(6) << -12 << 'a' << endl;
    cout.flags(ios::left);
    cout << setw(4) << "ab" << 1 << endl;

    int n = 7; float f; char s[20];
    istrstream numbers("010 0x1f 1.5e2x");
    numbers >> n; cout << n << " ";
    numbers >> n >> f; cout << n << " " << f;
    numbers >> n; state(numbers); cout << n << endl;
    istrstream lines("ab\n\ncdefgh\nz");
    while (lines.getline(s, 4)) { cout << s << lines.gcount(); state(lines); }
    ostrstream text;
    text << "n=" << n << ends;
    cout << text.str() << endl;

    ofstream out("t.dat");
    out << "ab\ncd"; cout << out.tellp(); out.close();
    ifstream missing("none.dat"); state(missing);
    fstream both("t.dat", ios::in | ios::out);
    both.read(s, 5); state(both); cout << both.tellg();
    both.read(s, 1); state(both);
    both.clear(); both.seekp(1); both << "X"; both.seekg(0); both >> s; cout << s;
    both.close(); both.close(); state(both);
    cout << endl;
    return 0;
}
