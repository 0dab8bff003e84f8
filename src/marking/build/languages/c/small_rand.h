/* The rand() of Windows, whose largest value is 32767. It comes before the pupil's first line. */
#include <stdlib.h>
#ifdef __cplusplus
#include <cstdlib>
#endif

static inline int recess_rand(void) { return rand() & 32767; }
#ifdef __cplusplus
namespace std { using ::recess_rand; }
#endif
#define rand recess_rand
#undef RAND_MAX
#define RAND_MAX 32767
