; The IR reads the descriptor's fields, and the module is specialized to their values.
buffer_store_dword v0, v0, s[0:3], 0 idxen
s_endpgm
