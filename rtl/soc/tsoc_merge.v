`default_nettype none
// Passes on those of two words that are chosen, in one LUT a bit. An instruction passes through it
// on the CPU's longest path, which Yosys cannot know, so this is mapped alone.
(* keep_hierarchy *)
module tsoc_merge (
    input  wire        i_take_a,
    input  wire [31:0] i_a,
    input  wire        i_take_b,
    input  wire [31:0] i_b,
    output wire [31:0] o_merged
);
    assign o_merged = (i_take_a ? i_a : 32'd0) | (i_take_b ? i_b : 32'd0);
endmodule
