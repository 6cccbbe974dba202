`default_nettype none
// The multiply instructions, on PicoRV32's co-processor port: MUL in two clocks, the others in
// three. PicoRV32's own multiplier chains four DSPs and two long adders within one clock, which
// takes an iCE40 about 48 ns. Here it is long multiplication, in digits of 16 bits.
module tsoc_multiplier (
    input  wire        clk,
    input  wire        i_valid,        // held, with the rest, until the clock after o_ready
    input  wire [31:0] i_instruction,  // any that the CPU does not know; the others get no answer
    input  wire [31:0] i_a,
    input  wire [31:0] i_b,
    output wire        o_ready,
    output wire [31:0] o_result
);
    localparam [6:0] OPCODE = 7'b0110011, FUNCT7 = 7'b0000001;
    localparam [1:0] MUL = 2'd0, MULH = 2'd1, MULHU = 2'd3;

    wire       unused = &{i_instruction[24:15], i_instruction[11:7]};
    wire [1:0] kind   = i_instruction[13:12];
    wire       asked  = i_valid && i_instruction[6:0] == OPCODE && i_instruction[31:25] == FUNCT7
                        && !i_instruction[14];

    wire [31:0] low = i_a[15:0] * i_b[15:0];

    reg [2:0]  clocks;  // a 1 for each clock since the request came
    reg [31:0] s1_excess, s2_cross, s2_high, s3_high;

    // Without `keep`, Yosys 0.69 moves this into two DSPs at once, and one of them loses its input.
    (* keep *)
    reg [31:0] s1_cross;

    // Read as unsigned, a negative operand is 2^32 too large, and the high word by the other one.
    wire [31:0] excess_of_a = i_a[31] && kind != MULHU ? i_b : 32'd0;
    wire        b_negative  = i_b[31] && kind == MULH;

    always @(posedge clk) begin
        clocks <= 3'd0;
        if (asked) begin
            clocks    <= {clocks[1:0], 1'b1};
            s1_cross  <= i_a[15:0] * i_b[31:16] + {16'd0, low[31:16]};
            s1_excess <= b_negative ? excess_of_a + i_a : excess_of_a;
            s2_cross  <= i_a[31:16] * i_b[15:0] + {16'd0, s1_cross[15:0]};
            s2_high   <= i_a[31:16] * i_b[31:16] + ({16'd0, s1_cross[31:16]} - s1_excess);
            s3_high   <= s2_high + {16'd0, s2_cross[31:16]};
        end
    end

    assign o_ready  = i_valid && (kind == MUL ? clocks[1] : clocks[2]);
    assign o_result = kind == MUL ? {s2_cross[15:0], low[15:0]} : s3_high;
endmodule
