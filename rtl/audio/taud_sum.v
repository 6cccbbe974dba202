`default_nettype none
// One side of the mix: adds up a line's levels times their volumes, then clamps the total.
//
// The operands and the total are meant to be the registers inside one DSP block. Yosys puts them
// there only if the volume looks signed, so this module is kept apart, where Yosys cannot see that
// the sign bit is always 0.
(* keep_hierarchy *)
module taud_sum (
    input  wire               clk,
    input  wire               rst,
    input  wire               i_line_start,  // at least two clocks after i_add
    input  wire               i_weigh,       // take the volume for the next level
    input  wire signed [8:0]  i_volume,      // 128 is unity
    input  wire               i_add,
    input  wire signed [15:0] i_level,
    output reg  signed [15:0] o_sample
);
    reg               adding;
    reg signed [15:0] level;
    reg signed [8:0]  volume;
    reg signed [31:0] total;

    always @(posedge clk) begin
        adding <= i_add;
        if (i_add) level <= i_level;
        if (i_weigh) volume <= i_volume;
        if (i_line_start || adding) total <= i_line_start ? 32'sd0 : total + level * volume;

        // Sixteen voices at their loudest need 28 bits. Divide by 128, and clamp to 16.
        if (i_line_start)
            o_sample <= total[27:22] == {6{total[27]}} ? total[22:7]
                                                       : {total[27], {15{!total[27]}}};
        if (rst) o_sample <= 16'sd0;
    end
endmodule
