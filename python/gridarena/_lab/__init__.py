"""Works a student's Minotaur lab for `gridarena grade lab`. The checks are not here."""
