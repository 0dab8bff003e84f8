quoted-row = line { $line }: { $fate } "{ $text }": { $why }
unquoted-row = line { $line }: { $fate }: { $why }
check = check
left-out = left out
both = { $first }; { $second }
more-rows = also left out or doubtful: lines { $lines }

folder = this is a folder; give the name of a file in it
no-file = there is no such file; check the folder, the name and its ending (.csv, .xlsx, .txt)
unreadable = the file cannot be read: { $error }; check its permissions, and close any program that has it open
too-big = the file is over the limit of 4 MiB; check that it is the right one, or shorten it
sheet-too-big = the table is over the limit of 4 million cells, 4 MiB of text or 32 MiB unpacked; copy the list into a new file
not-a-sheet = this is a document, an archive or a damaged spreadsheet; copy the list into a spreadsheet, and save that as .xlsx, .ods or CSV UTF-8
old-office = this is an old Excel or Word file (.xls, .doc), or one with a password; save it as .xlsx or CSV UTF-8, with no password
rich-text = this is rich text (RTF); save it as plain text (in TextEdit: Format, Make Plain Text)
pdf = this is a PDF; copy its text into a spreadsheet or a text editor, and save that
web-page = this is a web page; open it in a spreadsheet, and save it as .xlsx or CSV UTF-8
picture = this is a picture; type its text into a spreadsheet or a text editor
not-text = this is not a text file; use Save As or Export, and choose .xlsx, CSV UTF-8 or plain text
nothing-read = no row of this file could be read
two-encodings = line { $line } is not in UTF-8, though other lines are; open the file, type its garbled letters again, and save it
encoding-guessed = line { $line }: the file is not in UTF-8, and its encoding was guessed to be { $encoding }; if any letter looks wrong, save it as .xlsx or CSV UTF-8
    .page = line { $line }: the file does not say how its accents are saved, so { $encoding } was guessed; check the accented letters
other-sheets = only the sheet "{ $sheet }" is read, and not { $others }; to use another, move it to the front

above-header = it is above the header; if it belongs to the list, move it below
    .page = it is above the header; if it belongs to the list, fill in its boxes
comment = it starts with #, as a comment does; if it belongs to the list, remove the #
    .page = it starts with #, as a comment does; if it belongs to the list, fill in its boxes
lost-letter = a letter seems to have been lost when the file was saved; type it again

no-pupils = there are no pupils in this file; write one a line, such as: Rossi, Marco
unclear-columns = line { $line }: it is not clear where the name is; add a first line that names the columns, such as: Surname, First name, Notes
unclear-order = line { $line }: nothing shows which is the first name, here and below; if it is read wrongly, add a header such as: First name, Surname
    .page = line { $line }: nothing shows which is the first name, here and below; check that they are not swapped
other-names = line { $line }: another column seems to hold names too, and is not read; put all pupils under one header, such as: Surname, First name
caption = it looks like a title, a total or a test account; if it is a pupil, write it like the other rows, under a header
    .page = it looks like a title, a total or a test account; if it is a pupil, type the name here
perhaps-caption = it is read as a pupil, but could be a title or a header; if it is, remove it
    .page = it is read as a pupil, but could be a title or a header; if it is, untick it
odd-row = it is read as a pupil, but is unlike the other rows; if it is not one, remove it
    .page = it is read as a pupil, but is unlike the other rows; if it is not one, untick it
note = it is read as a pupil, but has a note; if that says that they are not in the class, remove the row
    .page = it is read as a pupil, but has a note; if that says that they are not in the class, untick it
staff = its role is a teacher's; if this person plays too, empty that cell
    .page = its role is a teacher's; if this person plays too, type the name here
other-table = it is in another table, with other columns; if it is a pupil, move it to the first
    .page = it is in another table, with other columns; if it is a pupil, type the name here
no-name = it has no name where the other rows do; if it is a pupil, fill that in
no-first-name = it has no first name; if it is a pupil, give that a cell of its own, as in the other rows
    .page = it has no first name; if it is a pupil, type the name here
sign-in-name = the name has a sign or a line break in it; leave only the name, and use the same separator on every line
    .page = the name has a sign or a line break in it; if it is a pupil, type the name here
too-many-cells = it has more cells than the header; if a name has a comma in it, put the name in quotes
    .page = it has more cells than the header; if it is a pupil, type the name here
name-or-note = the last word could be a name or a note; write a name with small letters, and a note in brackets
    .page = the last word could be a name or a note; check the boxes
turned-round = the first name and the surname may be the other way round; write them as in the other rows
    .page = the first name and the surname may be the other way round; check the boxes
repeated = it repeats line { $line }
namesake = line { $line } has the same name; if they are one pupil, remove one of the two
    .page = line { $line } has the same name; if they are one pupil, untick one of the two

## Writing a spreadsheet

flag = { $flag ->
        [yes] yes
       *[no] no
    }
too-many-rows = That is over { $most } rows, which is too many for an .xlsx file. Choose CSV.
