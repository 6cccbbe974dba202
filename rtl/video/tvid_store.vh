// Writes a RAM, in a block that has already done all of its reading. There = and <= mean the same.
// Synthesis needs <= to see a RAM, and = spares Verilator a copy of each write.
`ifndef TVID_STORE
`ifdef VERILATOR
`define TVID_STORE(word, value) \
    /* verilator lint_off BLKSEQ */ word = value /* verilator lint_on BLKSEQ */
`else
`define TVID_STORE(word, value) word <= value
`endif
`endif
