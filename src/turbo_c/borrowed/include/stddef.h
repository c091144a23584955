/* The types and the constant that several headers need. */
#ifndef TC_STDDEF_H
#define TC_STDDEF_H
typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
#ifndef NULL
/* Programs also use NULL as the number 0, so it is a number as wide as a pointer. */
#define NULL ((__PTRDIFF_TYPE__)0)
#endif
#define offsetof(type, member) __builtin_offsetof(type, member)
#endif
