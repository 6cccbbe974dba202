`default_nettype none
// Turns the layers' and the sprites' pixels into a colour, and delays the syncs to match.
// Stages: s0 the sources are read, s1 choose, s2 palette and replacement, s3 add and clamp.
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

    input  wire        i_de,      // s0; the syncs are active high
    input  wire        i_hsync,
    input  wire        i_vsync,
    input  wire [8:0]  i_back,    // s1: {over, palette, index}
    input  wire [8:0]  i_front,
    input  wire [9:0]  i_sprite,  // s1: {depth, palette, index}

    output reg  [11:0] o_color,   // four clocks after s0, and 0 outside o_de
    output wire        o_de,
    output wire        o_hsync,
    output wire        o_vsync
);
    // {hsync, vsync, de} for each of s1, s2, s3 and the outputs.
    reg [11:0] timing;
    always @(posedge clk) timing <= rst ? 12'd0 : {timing[8:0], i_hsync, i_vsync, i_de};
    wire s1_valid = timing[0], s2_valid = timing[3], s3_valid = timing[6];
    assign {o_hsync, o_vsync, o_de} = timing[11:9];

    // The palette entry that wins: its top bit says that it is a sprite's.
    function [8:0] winner(input back_opaque, input front_opaque, input [1:0] depth);
        if (depth != 2'd0 && !(back_opaque && (i_back[8] || depth < 2'd2))
                          && !(front_opaque && (i_front[8] || depth < 2'd3)))
            winner = {1'b1, i_sprite[7:0]};
        else if (front_opaque) winner = {1'b0, i_front[7:0]};
        else if (back_opaque) winner = {1'b0, i_back[7:0]};
        else winner = 9'd0;
    endfunction

    wire [8:0] s1_entry = winner(i_show_layers[0] && i_back[3:0] != 4'd0,
                                 i_show_layers[1] && i_front[3:0] != 4'd0,
                                 i_show_sprites ? i_sprite[9:8] : 2'd0);
    wire [11:0] s2_color;
    tvid_ram #(.ADDRESS_BITS(9), .DATA_BITS(12)) palette (
        .clk(clk),
        .i_write(i_write), .i_write_address(i_write_entry), .i_data(i_write_color),
        .i_read(s1_valid), .i_read_address(s1_entry), .o_data(s2_color)
    );

    function [3:0] channel(input [3:0] level, input [4:0] add);
        reg [4:0] sum;  // bit 4 says that it left 0..15, and the sign of `add` says which way
        begin
            sum     = {1'b0, level} + add;
            channel = sum[4] ? {4{!add[4]}} : sum[3:0];
        end
    endfunction

    function [11:0] added(input [11:0] color, input [14:0] add);
        added = {
            channel(color[11:8], add[14:10]), channel(color[7:4], add[9:5]),
            channel(color[3:0], add[4:0])
        };
    endfunction

    reg        s2_sprite, s3_sprite;
    reg [11:0] s3_color;
    always @(posedge clk) begin
        if (s1_valid) s2_sprite <= s1_entry[8];

        if (s2_valid) begin
            s3_sprite <= s2_sprite;
            s3_color  <= s2_color;
            if (s2_color == (s2_sprite ? i_effects_from[23:12] : i_effects_from[11:0]))
                s3_color <= s2_sprite ? i_effects_to[23:12] : i_effects_to[11:0];
        end

        if (s3_valid && i_show_picture && !rst)
            o_color <= added(s3_color, s3_sprite ? i_effects_add[29:15] : i_effects_add[14:0]);
        else o_color <= 12'd0;
    end
endmodule
