// The steps of a visit to a stream, one clock each. The sequencer takes them, and taud_level does
// the arithmetic of each. docs/mixer.md draws their order.
// verilator lint_off UNUSED
localparam [4:0]
    REST          = 5'd0,   // nothing to do until the next line
    PICK          = 5'd1,   // pass over a stream that is stopped
    LOAD_MIX      = 5'd2,   // its MIX_STATE arrives from the RAM
    LOAD_FEED     = 5'd3,   // and its FEED_STATE
    DECIDE        = 5'd4,   // what this visit is to do, if anything

    FETCH         = 5'd5,   // wait for a halfword from flash, and queue it
    CHECK_END     = 5'd6,   // see whether that was the last before END
    JUMP          = 5'd7,   // to LOOP
    SAVE_FEED     = 5'd8,   // write FEED_STATE back

    TAKE          = 5'd9,   // pull a sample that is owed, or its block's header
    TAKE_NIBBLE   = 5'd10,  // pull a block's 4-bit number
    PREDICT_NEWER = 5'd11,  // the three terms of a block's sample
    PREDICT_OLDER = 5'd12,
    CORRECT       = 5'd13,
    DECODED       = 5'd14,  // wait for their sum
    SMOOTH_OLDER  = 5'd15,  // the three terms of a voice's level; without SMOOTH, only the last
    SMOOTH_UNIT   = 5'd16,
    SMOOTH_NEWER  = 5'd17,

    RELOCATE      = 5'd18,  // add BASE to an address that the score writes
    OBEY          = 5'd19,  // carry the write out
    SAVE_MIX      = 5'd20;  // write MIX_STATE back
// verilator lint_on UNUSED
