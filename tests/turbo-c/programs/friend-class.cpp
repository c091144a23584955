// A friend declaration also declares its class.
#include <iostream.h>

class Item {
    friend class List;
    List *owner;
    int value;
};

class List {
public:
    int size;
    int take(Item &item) { item.owner = this; return item.value = item.owner->size; }
};

int main() {
    Item item;
    List list;
    list.size = 3;
    cout << list.take(item) << "\n";
    return 0;
}
