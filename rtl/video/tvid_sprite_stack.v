`default_nettype none
// Carries streaks from one line's scan to the next line's drawing, last in first out, so that the
// lowest sprite is drawn last and wins.
//
// There are two stacks, one being filled and one being emptied, each of up to 138 streaks. They
// share 256 entries by growing from opposite ends, and never meet: the scan pushes at most one
// streak in two clocks, and by the time that it can have pushed 117, a full stack has shrunk by 55.
//
// A streak's address is kept apart from the rest of it, as it is ready later and is needed sooner.
module tvid_sprite_stack #(
    parameter STREAK_BITS = 31
) (
    input  wire                   clk,
    input  wire                   i_odd_line,
    input  wire                   i_line_end,      // what was pushed becomes what is popped

    input  wire                   i_push,
    input  wire [STREAK_BITS-1:0] i_streak,
    input  wire                   i_address_ready, // after i_push, and no later than the next one
    input  wire [13:0]            i_address,

    output wire                   o_empty,
    input  wire                   i_peek,          // o_address becomes the top streak's
    output wire [13:0]            o_address,
    input  wire                   i_pop,           // o_streak becomes the top one, which is removed
    output wire [STREAK_BITS-1:0] o_streak
);
    reg [7:0] pushed, to_pop;

    // A stack's nth streak is at n, or counting from the other end at ~n.
    wire [7:0] push_side = {8{i_odd_line}}, pop_side = ~push_side;
    assign o_empty = to_pop == 8'd0;

    always @(posedge clk) begin
        if (i_push) pushed <= pushed + 8'd1;
        if (i_pop) to_pop <= to_pop - 8'd1;
        if (i_line_end) begin
            pushed <= 8'd0;
            to_pop <= pushed;
        end
    end

    tvid_ram #(.ADDRESS_BITS(8), .DATA_BITS(STREAK_BITS)) streaks (
        .clk(clk),
        .i_write(i_push), .i_write_address((pushed + 8'd1) ^ push_side), .i_data(i_streak),
        .i_read(i_pop), .i_read_address(to_pop ^ pop_side), .o_data(o_streak)
    );
    tvid_ram #(.ADDRESS_BITS(8), .DATA_BITS(14)) addresses (
        .clk(clk),
        .i_write(i_address_ready), .i_write_address(pushed ^ push_side), .i_data(i_address),
        .i_read(i_peek), .i_read_address(to_pop ^ pop_side), .o_data(o_address)
    );
endmodule
