format: 1
about: The two-address forms scale their offsets by the element, or by 64 elements.
workgroup: [4, 1, 1]
lds: 2048
memory:
  out: {size: 448, fill: 0xdeadbeef}
user-data: [{buffer: out}]
code: |
  v_lshlrev_b32 v1, 2, v0
  v_lshlrev_b32 v2, 3, v0
  v_add_nc_u32 v4, 10, v0
  v_add_nc_u32 v5, 20, v0
  v_add_nc_u32 v6, 30, v0
  v_add_nc_u32 v7, 40, v0
parts:
  ds_write2_b32:
    code: |
      ds_write2_b32 v2, v4, v6 offset0:8 offset1:20
      ds_read_b32 v8, v2 offset:80
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen
    expect:
      out:
        - {at: 0, u32: [30, 31, 32, 33]}
  ds_wrxchg2_rtn_b32:
    code: |
      ds_write2_b32 v2, v4, v6 offset0:8 offset1:20
      ds_wrxchg2_rtn_b32 v[8:9], v2, v6, v4 offset0:8 offset1:20
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:16
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:32
      ds_read2_b32 v[8:9], v2 offset0:8 offset1:20
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:48
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:64
    expect:
      out:
        - {at: 16, u32: [10, 11, 12, 13]}
        - {at: 32, u32: [30, 31, 32, 33]}
        - {at: 48, u32: [30, 31, 32, 33]}
        - {at: 64, u32: [10, 11, 12, 13]}
  ds_read2_b32:
    code: |
      ds_write2_b32 v2, v6, v4 offset0:8 offset1:20
      ds_read2_b32 v[8:9], v2 offset0:8 offset1:20
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:320
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:336
    expect:
      out:
        - {at: 320, u32: [30, 31, 32, 33]}
        - {at: 336, u32: [10, 11, 12, 13]}
  ds_write2st64_b32:
    code: |
      ds_write2st64_b32 v2, v4, v6 offset0:1 offset1:3
      ds_read_b32 v8, v2 offset:768
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:80
    expect:
      out:
        - {at: 80, u32: [30, 31, 32, 33]}
  ds_wrxchg2st64_rtn_b32:
    code: |
      ds_write2st64_b32 v2, v4, v6 offset0:1 offset1:3
      ds_wrxchg2st64_rtn_b32 v[8:9], v2, v6, v4 offset0:1 offset1:3
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:96
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:112
      ds_read2st64_b32 v[8:9], v2 offset0:1 offset1:3
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:128
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:144
    expect:
      out:
        - {at: 96, u32: [10, 11, 12, 13]}
        - {at: 112, u32: [30, 31, 32, 33]}
        - {at: 128, u32: [30, 31, 32, 33]}
        - {at: 144, u32: [10, 11, 12, 13]}
  ds_read2st64_b32:
    code: |
      ds_write2st64_b32 v2, v6, v4 offset0:1 offset1:3
      ds_read2st64_b32 v[8:9], v2 offset0:1 offset1:3
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:352
      buffer_store_dword v9, v1, s[0:3], 0 offen offset:368
    expect:
      out:
        - {at: 352, u32: [30, 31, 32, 33]}
        - {at: 368, u32: [10, 11, 12, 13]}
  ds_write2_b64:
    code: |
      ds_write2_b64 v2, v[4:5], v[6:7] offset0:8 offset1:20
      ds_read_b32 v8, v2 offset:160
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:160
    expect:
      out:
        - {at: 160, u32: [30, 31, 32, 33]}
  ds_wrxchg2_rtn_b64:
    code: |
      ds_write2_b64 v2, v[4:5], v[6:7] offset0:8 offset1:20
      ds_wrxchg2_rtn_b64 v[8:11], v2, v[6:7], v[4:5] offset0:8 offset1:20
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:176
      buffer_store_dword v11, v1, s[0:3], 0 offen offset:192
      ds_read2_b64 v[8:11], v2 offset0:8 offset1:20
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:208
      buffer_store_dword v11, v1, s[0:3], 0 offen offset:224
    expect:
      out:
        - {at: 176, u32: [10, 11, 12, 13]}
        - {at: 192, u32: [40, 41, 42, 43]}
        - {at: 208, u32: [30, 31, 32, 33]}
        - {at: 224, u32: [20, 21, 22, 23]}
  ds_read2_b64:
    code: |
      ds_write2_b64 v2, v[6:7], v[4:5] offset0:8 offset1:20
      ds_read2_b64 v[8:11], v2 offset0:8 offset1:20
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:384
      buffer_store_dword v11, v1, s[0:3], 0 offen offset:400
    expect:
      out:
        - {at: 384, u32: [30, 31, 32, 33]}
        - {at: 400, u32: [20, 21, 22, 23]}
  ds_write2st64_b64:
    code: |
      ds_write2st64_b64 v2, v[4:5], v[6:7] offset0:1 offset1:3
      ds_read_b32 v8, v2 offset:1536
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:240
    expect:
      out:
        - {at: 240, u32: [30, 31, 32, 33]}
  ds_wrxchg2st64_rtn_b64:
    code: |
      ds_write2st64_b64 v2, v[4:5], v[6:7] offset0:1 offset1:3
      ds_wrxchg2st64_rtn_b64 v[8:11], v2, v[6:7], v[4:5] offset0:1 offset1:3
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:256
      buffer_store_dword v11, v1, s[0:3], 0 offen offset:272
      ds_read2st64_b64 v[8:11], v2 offset0:1 offset1:3
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:288
      buffer_store_dword v11, v1, s[0:3], 0 offen offset:304
    expect:
      out:
        - {at: 256, u32: [10, 11, 12, 13]}
        - {at: 272, u32: [40, 41, 42, 43]}
        - {at: 288, u32: [30, 31, 32, 33]}
        - {at: 304, u32: [20, 21, 22, 23]}
  ds_read2st64_b64:
    code: |
      ds_write2st64_b64 v2, v[6:7], v[4:5] offset0:1 offset1:3
      ds_read2st64_b64 v[8:11], v2 offset0:1 offset1:3
      s_waitcnt lgkmcnt(0)
      buffer_store_dword v8, v1, s[0:3], 0 offen offset:416
      buffer_store_dword v11, v1, s[0:3], 0 offen offset:432
    expect:
      out:
        - {at: 416, u32: [30, 31, 32, 33]}
        - {at: 432, u32: [20, 21, 22, 23]}
