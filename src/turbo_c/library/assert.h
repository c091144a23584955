/* Assertions. Each inclusion looks at NDEBUG anew, so there is no guard. */
void __assertion_failed(const char *);

#undef assert
#ifdef NDEBUG
#define assert(__condition) ((void)0)
#else
#define assert(__condition) ((__condition) ? (void)0 : __assertion_failed(#__condition))
#endif
