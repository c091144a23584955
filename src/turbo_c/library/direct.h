/* Another name for dir.h. */
#include <dir.h>
