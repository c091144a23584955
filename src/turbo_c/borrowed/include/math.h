/* Mathematics. */
#ifndef TC_MATH_H
#define TC_MATH_H
TC_BEGIN

#define M_E 2.71828182845904523536
#define M_LOG2E 1.44269504088896340736
#define M_LOG10E 0.434294481903251827651
#define M_LN2 0.693147180559945309417
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 (M_PI / 2)
#define M_PI_4 (M_PI / 4)
#define M_1_PI (1 / M_PI)
#define M_2_PI (2 / M_PI)
#define M_SQRT2 1.41421356237309504880
#define M_SQRT_2 (M_SQRT2 / 2)
#define HUGE_VAL __DBL_MAX__

int abs(int number);
long labs(long number);
double atof(const char *text);
double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double sinh(double x);
double cosh(double x);
double tanh(double x);
double exp(double x);
double log(double x);
double log10(double x);
double sqrt(double x);
double ceil(double x);
double floor(double x);
double fabs(double x);
double atan2(double y, double x);
double pow(double x, double y);
double pow10(int power);
double hypot(double x, double y);
double fmod(double x, double y);
double modf(double x, double *whole);
double frexp(double x, int *exponent);
double ldexp(double x, int exponent);

TC_END
#endif
