// Overloaded functions and operators, conversions, friends and templates.
#include <iostream.h>

class Money {
    long cents;
public:
    Money(long c = 0) : cents(c) {}
    operator double() const { return cents / 100.0; }
    Money &operator++() { cents += 100; return *this; }
    Money operator++(int) { Money old = *this; ++*this; return old; }
    Money operator-() const { return -cents; }
    int operator()(int a, int b) { return cents + a * b; }
    long &operator[](int) { return cents; }
    friend Money operator+(const Money &a, const Money &b) { return a.cents + b.cents; }
    friend ostream &operator<<(ostream &out, const Money &m) { return out << m.cents << "c"; }
};

const char *kind(char) { return "char "; }
const char *kind(int) { return "int "; }
const char *kind(double) { return "double "; }
const char *kind(const char *) { return "string "; }

template <class T> T largest(T a, T b);
template <class T, int N> class Stack {
    T items[N];
    int size;
public:
    Stack() { size = 0; }
    void push(T item);
    T pop() { return items[--size]; }
};
template <class U, int M> void Stack<U, M>::push(U item) { if (size < M) items[size++] = item; }

int main()
{
    Money a(250), b = 50;
    a++; ++b; b[0] += 1;
    cout << a + b << " " << -a << " " << a * 2 << " " << b(2, 3) << endl;
    short s = 1;
    cout << kind('a') << kind(s) << kind(1.5f) << kind("x") << kind('a' + 1) << endl;
    Stack<Money, 2> money;
    Stack<char, 4> letters;
    money.push(a); money.push(7); money.push(8); letters.push('z');
    cout << money.pop() << letters.pop() << largest(3, 9) << largest(2.5, 1.0) << sizeof letters << endl;
    return 0;
}

template <class T> T largest(T a, T b) { return a > b ? a : b; }
