; A byte store through a pointer: a range lookup, and an update of part of a dword.
global_store_byte v0, v0, s[4:5]
s_endpgm
