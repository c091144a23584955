/* The operator new that takes a place is in every program already. */
#include <_size.h>
