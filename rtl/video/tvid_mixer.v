`default_nettype none
// Asks the layers and the sprites for each pixel, turns them into a colour, and delays the syncs
// to match.
// Stages: s0 the sources are read, s1 choose, s2 palette, s3 replace, s4 add and clamp.
module tvid_mixer (
    input  wire        clk,
    input  wire        rst,

    input  wire        i_write,
    input  wire [8:0]  i_write_entry,
    input  wire [11:0] i_write_color,

    input  wire        i_show_picture,
    input  wire [1:0]  i_show_layers,
    input  wire        i_show_sprites,
    input  wire [23:0] i_effects_from,
    input  wire [23:0] i_effects_to,
    input  wire [29:0] i_effects_add,

    input  wire [10:0] i_clock,
    input  wire        i_shown_line,
    input  wire        i_hsync,   // both active high
    input  wire        i_vsync,
    input  wire        i_double,

    output reg         o_read,    // s0
    output reg  [9:0]  o_x,
    input  wire [8:0]  i_back,    // s1: {over, palette, index}
    input  wire [8:0]  i_front,
    input  wire [9:0]  i_sprite,  // s1: {depth, palette, index}

    output reg  [11:0] o_color,   // five clocks after s0, and 0 outside o_de
    output wire        o_de,
    output wire        o_hsync,   // both active low
    output wire        o_vsync
);
    // The back porch. It is also long enough for the first two cells of each layer to arrive.
    localparam [10:0] FIRST_CLOCK = 11'd48, WIDTH = 11'd640;

    always @(posedge clk) begin : ask
        reg [10:0] next_x;
        next_x = i_clock + 11'd1 - FIRST_CLOCK;
        o_read <= 1'b0;
        if (next_x < WIDTH) begin
            o_read <= i_shown_line && !rst;
            o_x    <= next_x[9:0] >> i_double;
        end
    end

    // {hsync, vsync, de} for each of s1 to s4, and the outputs.
    reg [14:0] timing;
    always @(posedge clk) timing <= rst ? 15'd0 : {timing[11:0], i_hsync, i_vsync, o_read};
    wire s1_valid = timing[0], s2_valid = timing[3], s3_valid = timing[6], s4_valid = timing[9];
    assign {o_hsync, o_vsync, o_de} = timing[14:12] ^ 3'b110;

    reg [8:0] s2_entry;  // its top bit says that it is a sprite's

    always @(posedge clk) begin : choose
        reg [8:0] back, front;
        reg [9:0] sprite;
        reg       back_opaque, front_opaque;

        if (s1_valid) begin
            back         = i_back;
            front        = i_front;
            sprite       = i_sprite;
            back_opaque  = i_show_layers[0] && back[3:0] != 4'd0;
            front_opaque = i_show_layers[1] && front[3:0] != 4'd0;
            s2_entry <= front_opaque ? {1'b0, front[7:0]} : back_opaque ? {1'b0, back[7:0]} : 9'd0;
            if (i_show_sprites && sprite[9:8] != 2'd0) begin
                if (!(back_opaque && (back[8] || sprite[9:8] < 2'd2)
                      || front_opaque && (front[8] || sprite[9:8] < 2'd3)))
                    s2_entry <= {1'b1, sprite[7:0]};
            end
        end
    end

    wire [11:0] s3_color;
    tvid_ram #(.ADDRESS_BITS(9), .DATA_BITS(12)) palette (
        .clk(clk),
        .i_write(i_write), .i_write_address(i_write_entry), .i_data(i_write_color),
        .i_read(s2_valid), .i_read_address(s2_entry), .o_data(s3_color)
    );

    function [3:0] added(input [3:0] level, input [4:0] add);
        reg [4:0] sum;  // bit 4 says that it left 0..15, and the sign of `add` says which way
        begin
            sum   = {1'b0, level} + add;
            added = sum[4] ? {4{!add[4]}} : sum[3:0];
        end
    endfunction

    reg        s3_sprite;
    reg [11:0] s4_color;
    reg [14:0] s4_add;
    always @(posedge clk) begin
        s3_sprite <= s2_entry[8];

        if (s3_valid) begin
            s4_color <= s3_color;
            s4_add   <= s3_sprite ? i_effects_add[29:15] : i_effects_add[14:0];
            if (s3_color == (s3_sprite ? i_effects_from[23:12] : i_effects_from[11:0]))
                s4_color <= s3_sprite ? i_effects_to[23:12] : i_effects_to[11:0];
        end

        o_color <= 12'd0;
        if (s4_valid && i_show_picture && !rst) begin
            o_color <= s4_color;
            if (s4_add != 15'd0) begin
                o_color <= {
                    added(s4_color[11:8], s4_add[14:10]), added(s4_color[7:4], s4_add[9:5]),
                    added(s4_color[3:0], s4_add[4:0])
                };
            end
        end
    end
endmodule
