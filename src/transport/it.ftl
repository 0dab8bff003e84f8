too-long = That line is over { $most } bytes, so it was not run. Send a shorter one.
unfinished = Your last line had no line end and may have been cut short, so it was not run. End every line with a newline.
utf-16 = That looks like UTF-16. Save your script as UTF-8, and connect again.
use-web-port = This port is for netcat and telnet. In a browser, use http:// (not https://) and port { $port } instead.
use-netcat = This port speaks plain lines of text. Connect with nc or telnet, or with PuTTY set to Raw.
server-full = The server is full. Try again in a minute.
