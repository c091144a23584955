/* Sorting and searching. */
#ifndef __SEARCH_H
#define __SEARCH_H

#include <_search.h>

#endif
