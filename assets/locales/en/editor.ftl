# What a level is called until its author names it.
editor_unnamed = New level
editor_second_mothership = A level can have only one mothership.
