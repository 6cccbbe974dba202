`default_nettype none
// One channel of TMDS, the code that DVI sends. It turns a byte into a *symbol* of ten bits that
// seldom change, and keeps the numbers of ones and zeros on the wire in balance. A symbol leaves
// two clocks after its input.
// Stages: s1 has the byte with its transitions minimised, and o_symbol is that, balanced.
module tboard_tmds (
    input  wire       clk,
    input  wire       i_de,
    input  wire [7:0] i_data,       // sent while i_de is high
    input  wire [1:0] i_control,    // {C1, C0}, sent while it is low
    output reg  [9:0] o_symbol = 0  // bit 0 goes first
);
    function [3:0] ones(input [7:0] bits);
        integer i;
        begin
            ones = 0;
            for (i = 0; i < 8; i = i + 1) ones = ones + {3'b0, bits[i]};
        end
    endfunction

    // Chains the bits with XOR, or with XNOR if that changes less often. Bit 8 is 1 for XOR.
    function [8:0] minimised(input [7:0] bits);
        integer i;
        begin
            minimised[8] = ones(bits) < 4 || (ones(bits) == 4 && bits[0]);
            minimised[0] = bits[0];
            for (i = 1; i < 8; i = i + 1) minimised[i] = minimised[i-1] ^ bits[i] ^ !minimised[8];
        end
    endfunction

    reg s1_de = 0;
    reg [1:0] s1_control = 0;
    reg [8:0] s1_code = 0;

    always @(posedge clk) begin
        s1_de <= i_de;
        s1_control <= i_control;
        s1_code <= minimised(i_data);
    end

    // Both count (ones - zeros) / 2: the first in all that has been sent since blanking, and the
    // second in the next byte. The byte is inverted if it would make the balance worse.
    reg signed [3:0] disparity = 0;
    wire signed [3:0] s1_lean = ones(s1_code[7:0]) - 4'd4;

    wire s1_invert = disparity == 0 || s1_lean == 0 ? !s1_code[8] : disparity[3] == s1_lean[3];
    wire signed [3:0] s1_flags_lean = {3'b0, s1_invert} - {3'b0, !s1_code[8]};

    always @(posedge clk) begin
        if (s1_de) begin
            o_symbol <= {s1_invert, s1_code[8], s1_code[7:0] ^ {8{s1_invert}}};
            disparity <= disparity + (s1_invert ? -s1_lean : s1_lean) + s1_flags_lean;
        end else begin
            case (s1_control)
                2'b00: o_symbol <= 10'b1101010100;
                2'b01: o_symbol <= 10'b0010101011;
                2'b10: o_symbol <= 10'b0101010100;
                2'b11: o_symbol <= 10'b1010101011;
            endcase
            disparity <= 0;
        end
    end
endmodule
