// No voice's queue is ever overrun, and no sample is taken from an empty one, whatever the
// registers hold and however slow the flash is. A burst ends after 16 halfwords at most.
`include "reset.svh"

wire        f_burst = o_burst, f_read = o_read, f_done = i_read_done;
wire [22:0] f_halfword = o_halfword;
`define F_BURSTS assert
`include "bursts.svh"

// The last two words of each voice are not registers.
always @(*) if (i_write) assume (i_word[2:0] < FEEDER);

(* anyconst *) reg [2:0] f_voice;

// Halfwords in a queue, as -63 to 64. A high pitch can step a few past the head.
function signed [7:0] f_level(input [6:0] pushed, input [6:0] pulled);
    f_level = {1'b0, pushed - pulled + 7'd63} - 8'd63;
endfunction

wire [6:0] f_saved_head = words[{f_voice, FEEDER[2:0]}][31:25];
wire [6:0] f_tail       = words[{f_voice, PLAYER[2:0]}][20:14];
wire       f_its_turn   = voice == f_voice && step != REST && step != PICK && step != NEXT;

reg [4:0] f_pushes;  // in this burst
always @(posedge clk) f_pushes <= o_burst && !rst ? f_pushes + o_push : 0;

always @(*) begin
    if (f_on) begin
        if (f_its_turn && o_push) assert (f_level(head, f_tail) < 64);
        if (f_its_turn && o_add) assert (f_level(f_saved_head, f_tail) > 0);
        assert (f_pushes <= 16);

        `F_COVER(f_its_turn && o_push && f_level(head, f_tail) == 63);
        `F_COVER(f_its_turn && o_add);
    end
end

// For the induction: a queue holds -4 to 64, and a burst begins only if all of it fits.
function f_within(input [6:0] pushed);
    f_within = f_level(pushed, f_tail) >= -4;
endfunction

wire f_unsaved = f_its_turn && restarting;
always @(*) begin
    if (f_on) begin
        assert (step <= NEXT);
        if ((playing[f_voice] && !fresh[f_voice] || f_its_turn) && !f_unsaved)
            assert (f_within(f_saved_head));
        if (o_burst) assert (!restarting && f_pushes <= head[3:0]);
        if (f_its_turn && o_burst) assert (f_within(head) && f_level(head | 7'd15, f_tail) < 64
                                           && f_within(head | 7'd15));
        if (o_burst && f_has_read) assert (work == f_next_halfword);
        if (f_read_waiting) assert (step == FETCH);
    end
end
