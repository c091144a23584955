// Single, multiple and virtual inheritance, with Borland's sizes.
#include <iostream.h>

struct Shape {
    int sides;
    Shape(int n) : sides(n) { describe(); }
    virtual ~Shape() { cout << "~Shape "; }
    virtual void describe() { cout << "shape "; }
    virtual int area() = 0;
};
struct Named { char letter; Named() { letter = 'n'; } virtual char name() { return letter; } };
class Square : public Shape, public Named {
    int side;
public:
    Square(int s) : Shape(4), side(s) {}
    ~Square() { cout << "~Square "; }
    void describe() { Shape::describe(); cout << "square "; }
    int area() { return side * side; }
    char name() { return '0' + side; }
};

struct Top { int value; Top(int v = 0) : value(v) { cout << "Top" << v << " "; } virtual int who() { return 0; } };
struct Left : virtual Top { int l; Left() : Top(1) { l = 1; } };
struct Right : virtual Top { int r; Right() : Top(2) { r = 2; } int who() { return r; } };
struct Bottom : Left, Right { Bottom() : Top(3) {} };
struct Plain { int a; };
struct Shared : virtual Plain { int b; };

int main()
{
    Square *square = new Square(3);
    Shape *shape = square;
    Named *named = square, *none = (Square *)0;
    shape->describe();
    cout << shape->area() << named->name() << (none == 0) << ((Square *)named == square) << " ";
    delete shape;
    cout << sizeof(Square) << " " << sizeof(Shared) << endl;

    Bottom bottom;
    Left &left = bottom;
    left.value++;
    Bottom copy = bottom;
    cout << left.who() << " " << copy.Right::value << endl;

    int Plain::*field = &Plain::a;
    Plain plain;
    plain.*field = 6;
    cout << plain.a << endl;
    return 0;
}
