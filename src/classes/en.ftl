no-such-class = There is no class called { $name }. Choose from: { $classes }
bad-class-name = Give the class a name of 1 to { $most } characters, such as 3A.
class-name-taken = There is already a class called { $name }. Choose another name.
too-many-classes = This server has { $most } classes, which is the most. Delete an old one first.

## Rows of a class list

name-missing = type the pupil's name, or take the tick off
name-too-long = the full name is over { $most } characters; shorten it
pupil-twice = this pupil is in another row too, or has been deleted meanwhile; untick this one
name-of-former = the playing name { $name } stays with { $pupil }, who has left this list, so this pupil gets another
    .page = { $name } stays with { $pupil }, who has left this list; type another playing name in the last box
has-a-namesake = another row has the same full name; if they are two pupils, take care who gets the slip of { $name }
namesake-numbered = another row has the same full name, so they are taken in order; check that this number or address is that of { $name }
namesake-stays = the file does not say which { $pupil } has left, so each stays; take the right one off the list at the desk
may-be-another = this may be { $pupil }, who has played as { $name }; if so, join the two on the pupil's page at the desk
    .page = this may be { $pupil }, who has played as { $name }; if so, click below, to keep their slip and results
