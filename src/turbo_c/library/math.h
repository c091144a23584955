/* Functions of real numbers. */
#ifndef __MATH_H
#define __MATH_H

#define M_E 2.718281828459045
#define M_LOG2E 1.4426950408889634
#define M_LOG10E 0.4342944819032518
#define M_LN2 0.6931471805599453
#define M_LN10 2.302585092994046
#define M_PI 3.141592653589793
#define M_PI_2 1.5707963267948966
#define M_PI_4 0.7853981633974483
#define M_1_PI 0.3183098861837907
#define M_2_PI 0.6366197723675814
#define M_1_SQRTPI 0.5641895835477563
#define M_2_SQRTPI 1.1283791670955126
#define M_SQRT2 1.4142135623730951
#define M_SQRT_2 0.7071067811865476
#define HUGE_VAL 1.7976931348623157e308
#define EDOM 33
#define ERANGE 34

double acos(double);
double asin(double);
double atan(double);
double ceil(double);
double cos(double);
double cosh(double);
double exp(double);
double fabs(double);
double floor(double);
double log(double);
double log10(double);
double sin(double);
double sinh(double);
double sqrt(double);
double tan(double);
double tanh(double);
double atan2(double, double);
double fmod(double, double);
double hypot(double, double);
double pow(double, double);
double frexp(double, int *);
double ldexp(double, int);
double modf(double, double *);
double poly(double, int, double *);
double pow10(int);
int abs(int);
long labs(long);
double atof(const char *);

#ifndef __cplusplus
struct complex { double x, y; };
#define cabs(__z) hypot((__z).x, (__z).y)
#endif

/* A long double has the precision of a double here. */
long double acosl(long double __x) { return acos(__x); }
long double asinl(long double __x) { return asin(__x); }
long double atanl(long double __x) { return atan(__x); }
long double ceill(long double __x) { return ceil(__x); }
long double cosl(long double __x) { return cos(__x); }
long double coshl(long double __x) { return cosh(__x); }
long double expl(long double __x) { return exp(__x); }
long double fabsl(long double __x) { return fabs(__x); }
long double floorl(long double __x) { return floor(__x); }
long double logl(long double __x) { return log(__x); }
long double log10l(long double __x) { return log10(__x); }
long double sinl(long double __x) { return sin(__x); }
long double sinhl(long double __x) { return sinh(__x); }
long double sqrtl(long double __x) { return sqrt(__x); }
long double tanl(long double __x) { return tan(__x); }
long double tanhl(long double __x) { return tanh(__x); }
long double atan2l(long double __x, long double __y) { return atan2(__x, __y); }
long double fmodl(long double __x, long double __y) { return fmod(__x, __y); }
long double hypotl(long double __x, long double __y) { return hypot(__x, __y); }
long double powl(long double __x, long double __y) { return pow(__x, __y); }
long double frexpl(long double __x, int *__exponent) { return frexp(__x, __exponent); }
long double ldexpl(long double __x, int __exponent) { return ldexp(__x, __exponent); }
long double pow10l(int);

long double modfl(long double __x, long double *__whole)
{
    double __part, __fraction = modf(__x, &__part);
    *__whole = __part;
    return __fraction;
}

#endif
