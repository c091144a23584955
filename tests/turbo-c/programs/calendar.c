/* time.h: Borland's time zone, fields that carry over, and the forms of a date. */
#include <stdio.h>
#include <time.h>

int main(void)
{
    time_t moment = 1000000000L;
    struct tm fields = *localtime(&moment);
    clock_t start = clock();
    char text[80];

    printf("%s", ctime(&moment));
    printf("%s", asctime(gmtime(&moment)));
    strftime(text, sizeof text, "%x|%X|%Z|%I %p|%U %j|%A %B %y %%", &fields);
    puts(text);
    fields.tm_mday += 120;
    fields.tm_isdst = 0;
    printf("%.0f\n", difftime(mktime(&fields), moment));
    printf("%d %d %d %d\n", fields.tm_year, fields.tm_mon, fields.tm_mday, fields.tm_wday);
    while (clock() < start + 2)
        ;
    return 0;
}
