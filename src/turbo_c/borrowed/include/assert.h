/* Checks that end the program when they fail. */
#ifndef TC_ASSERT_H
#define TC_ASSERT_H
TC_BEGIN

void tc_assertion_failed(const char *condition, const char *file, int line);
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition) \
    ((condition) ? (void)0 : tc_assertion_failed(#condition, __FILE__, __LINE__))
#endif

TC_END
#endif
