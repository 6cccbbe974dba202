// No queue, a voice's or the score's, is ever overrun, and nothing is taken from one that has not
// been put there, whatever the CPU and the score write and however slow the flash is. A burst ends
// after 16 halfwords at most.
`include "reset.svh"

wire        f_burst = o_burst, f_read = o_read, f_done = i_read_done;
wire [22:0] f_halfword = o_read_address;
`define F_BURSTS assert
`include "bursts.svh"

// What is proved of this stream is proved of all.
(* anyconst *) reg [4:0] f_stream;
always @(*) assume (f_stream <= SCORE);
wire f_its_turn = stream == f_stream && step != REST && step != PICK;

// Nibbles that have been pushed and not pulled; and those, plus the rest of the tail's portion.
function [8:0] f_unread(input [6:0] pushed, input [8:0] pulled);
    f_unread = {pushed, 2'd0} - pulled;
endfunction
function [8:0] f_held(input [6:0] pushed, input [8:0] pulled);
    f_held = f_unread(pushed, {pulled[8:5], 5'd0});
endfunction

reg [4:0] f_pushes;  // in this burst
always @(posedge clk) f_pushes <= o_burst && !rst ? f_pushes + (o_read && i_read_done) : 0;

always @(*) begin
    if (f_on) begin
        if (f_its_turn && o_read) assert (f_held(head, tail) <= 256 - 4);
        if (f_its_turn && o_pull) assert (f_unread(head, tail) >= (o_blocks ? 1 : o_wide ? 4 : 2));
        if (f_its_turn && takes && is_score) assert (f_unread(head, tail) >= 8);
        assert (f_pushes <= 16);

        `F_COVER(f_its_turn && o_push && f_held(head, tail) == 256 - 4);
        `F_COVER(f_its_turn && step == TAKE_NIBBLE);
        `F_COVER(f_its_turn && takes && is_score);
    end
end

// ---- For the induction: the tail is a whole number of samples, and never passes the head.

function f_sound(input [6:0] pushed, input [8:0] pulled, input [4:1] how);
    f_sound = f_held(pushed, pulled) <= 256 && pulled[4:0] <= f_held(pushed, pulled)
              && (f_stream == SCORE ? pulled[2:0] == 0
                  : how[`AUD_VOICE_CONTROL_BLOCKS]
                    || (how[`AUD_VOICE_CONTROL_WIDE] ? pulled[1:0] : pulled[0]) == 0);
endfunction

(* hierconn *) wire [16:0] \roster.playing ;

wire [31:0] f_mix_state = words[{f_stream, MIX_STATE[2:0]}];
wire [31:0] f_feed_state = words[{f_stream, FEED_STATE[2:0]}];
wire        f_saved = f_mix_state[31];
wire [6:0]  f_head  = f_feed_state[30:24];
wire [8:0]  f_tail  = f_mix_state[23:15];
wire [4:1]  f_mode  = f_mix_state[29:26];

always @(*) begin
    if (f_on) begin
        assert (step <= SAVE_MIX && stream <= SCORE);
        if (mixing) assert (interrupted <= SCORE && step != REST);
        if (step >= FETCH && step <= JUMP) assert (!mixing && !fresh);
        if (step >= TAKE) assert (mixing);
        if (step >= TAKE && step <= OBEY) assert (!fresh && is_score == (step >= RELOCATE));
        if (step >= TAKE_NIBBLE && step <= DECODED) assert (o_blocks);
        if (step == SAVE_FEED) assert (mixing == fresh);

        if ((\roster.playing [f_stream] || f_its_turn) && f_saved)
            assert (f_sound(f_head, f_tail, f_mode));
        if (f_its_turn && step == LOAD_MIX) assert (loaded == f_mix_state);
        if (f_its_turn && step == LOAD_FEED) begin
            assert (loaded == f_feed_state && fresh == !f_saved);
            assert (fresh ? tail == 0 : {mode, tail} == {f_mode, f_tail});
        end
        if (f_its_turn && step >= DECIDE) begin
            assert (f_sound(head, tail, mode));
            if (mixing) assert (fresh == !f_saved);
            if (mixing && (!fresh || step == SAVE_MIX)) assert (head == f_head);
            if (!mixing && f_saved) assert (!fresh && {mode, tail} == {f_mode, f_tail});
        end

        assert (portions_given <= (!mixing && step >= CHECK_END && step <= SAVE_FEED ? 2 : 1));
        if (portions_given == 2) assert (head[2:0] == 0);
        if (o_burst) assert (f_pushes <= {portions_given, head[2:0]});
        if (o_burst && f_has_read) assert (o_read_address == f_next_halfword);
        if (f_read_waiting) assert (step == FETCH);
    end
end
