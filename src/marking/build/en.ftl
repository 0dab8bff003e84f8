tool-missing = { $tool } is not installed, so the submissions in { $language } are not marked. Install it and run this again.
tool-broken = { $tool } cannot build even an empty program here, so the submissions in { $language } are not marked. Install your system's own package of it, and run this again.
not-marked = Not marked, through no fault of the pupil's: this computer cannot run { $language }.
foreign-executable = It is an executable for another system. Ask for its source.
does-not-compile = It does not compile.
build-stopped = The compiler { $how }.
build-too-slow = Its build took over { $seconds } seconds.

## What a build let through

lenient-undeclared = It calls functions before they are declared ({ $names }). That was allowed, though newer compilers refuse it.
lenient-untyped = It leaves out a type, as in main() for int main(). That was allowed, though newer compilers refuse it.
lenient-mistyped = It uses a pointer as a number or as another kind of pointer, or the reverse. That was allowed, though newer compilers refuse it.
lenient-missing-return = A function lacks the return that its type calls for. It was built without optimisation, which would make it crash.
lenient-lax = It breaks a rule of C++ that some compilers let pass, and was allowed to.
lenient-cpp14 = It was built as C++14, as in Visual Studio. In C++17 it does not compile, often because a global has a name such as size or data.
lenient-shared-global = A global variable is defined in several files, or in a header that they share. It was taken as one variable, though newer compilers refuse that.
lenient-renamed = It uses names that are free on Windows but taken on Linux ({ $names }), and was allowed to.
lenient-misspelt = An #include has the wrong case or a backslash ({ $names }). The file was found as Windows finds it.
lenient-forgotten-include = It lacks the #include of a standard header, which was added for it.
lenient-small-rand = It relies on RAND_MAX being 32767, as on Windows, so it was given such a rand().
lenient-stand-ins = It uses parts of Visual Studio, Dev-C++ or Turbo C++ ({ $names }), and was given stand-ins for them.
lenient-flushed-input = It flushes stdin, which was made to throw away the rest of the line, as some Windows compilers do.
lenient-left-out = It was built without { $names }, since it does not build with them.
