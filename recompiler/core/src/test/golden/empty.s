; What every module has.
s_endpgm
