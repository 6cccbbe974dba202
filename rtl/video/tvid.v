`default_nettype none
// The Tessera video core: 640x480 at 60 Hz from tiles and sprites, with no frame buffer.
// video.rdl says what it draws, and tvid_slots.vh how its parts share VRAM.
//
//   Wishbone -> port -> bus -> VRAM -+-> cells -> back, front -+-> mixer -> VGA
//                       | ^          +-> sprites --------------+
//           registers <-+ +- raster <+
module tvid #(
    parameter LAYERS  = 2,    // 1 drops layer 1
    parameter RASTER  = 1,    // 0 drops the raster list
    parameter SPRITES = 256   // sprites from this number up are never drawn; 0 drops them all
) (
    input  wire        clk,             // the pixel clock, 25 to 25.2 MHz
    input  wire        rst,             // synchronous

    // Wishbone B4 classic, 32-bit words only. A request is acknowledged after 1 or 2 clocks in
    // vblank, and up to 33 outside it. A write that is withdrawn leaves its word undefined.
    input  wire        i_wb_cyc,
    input  wire        i_wb_stb,
    input  wire        i_wb_we,
    input  wire [14:0] i_wb_adr,        // word address
    input  wire [31:0] i_wb_dat,
    output wire [31:0] o_wb_dat,
    output wire        o_wb_ack,

    output wire [3:0]  o_red,           // 0 outside o_de
    output wire [3:0]  o_green,
    output wire [3:0]  o_blue,
    output wire        o_hsync,         // active low
    output wire        o_vsync,         // active low
    output wire        o_de,

    output wire        o_vblank,        // the 43 lines in which writes are fast and never tear
    output wire        o_line_start,    // one clock in each line
    output wire        o_top_line,      // throughout line 0

    // For meters. In a line's first 32 clocks, they describe the line after it.
    output wire [11:0] o_sprite_pixels,
    output wire        o_sprite_overflow
);
    wire signed [10:0] clock;
    wire signed [9:0]  line;
    wire line_end, frame_start, hsync, vsync;
    tvid_beam beam (
        .clk(clk), .rst(rst), .o_clock(clock), .o_line(line), .o_vblank(o_vblank),
        .o_line_start(o_line_start), .o_line_end(line_end), .o_frame_start(frame_start),
        .o_top_line(o_top_line), .o_hsync(hsync), .o_vsync(vsync)
    );

    // ---- The bus, and the raster list beside it.

    wire request = i_wb_cyc && i_wb_stb;
    wire start, ack;
    assign o_wb_ack = ack && request;
    tvid_port port (
        .clk(clk), .rst(rst), .i_clock(clock[4:0]), .i_vblank(o_vblank),
        .i_request(request), .i_write(i_wb_we), .o_start(start), .o_ack(ack)
    );

    wire [15:0] low, high;
    wire        overflow, raster_write;
    wire [9:0]  raster_target;
    wire        write_vram, write_sprite, write_color, write_register;
    wire [8:0]  target;
    wire [15:0] value;
    tvid_bus bus (
        .clk(clk), .rst(rst), .i_start(start), .i_write(i_wb_we), .i_word(i_wb_adr),
        .i_value(i_wb_dat[15:0]), .o_data(o_wb_dat),
        .i_raster_write(raster_write), .i_raster_target(raster_target),
        .i_low(low), .i_high(high), .i_overflow(overflow),
        .o_write_vram(write_vram), .o_write_sprite(write_sprite), .o_write_color(write_color),
        .o_write_register(write_register), .o_target(target), .o_value(value)
    );

    wire        show_picture, show_sprites, doubled, raster_run;
    wire [1:0]  show_layers;
    wire [10:0] shift_x;
    wire [9:0]  shift_y;
    wire [13:0] raster_first_word, raster_word;
    wire [5:0]  map_pages;
    wire [19:0] scrolls_x;
    wire [17:0] scrolls_y;
    wire [23:0] effects_from, effects_to;
    wire [29:0] effects_add;
    tvid_registers registers (
        .clk(clk), .rst(rst), .i_write(write_register), .i_frame_start(frame_start),
        .i_index(target[4:0]), .i_value(value),
        .o_show_picture(show_picture), .o_show_layers(show_layers), .o_show_sprites(show_sprites),
        .o_double(doubled), .o_shift_x(shift_x), .o_shift_y(shift_y),
        .o_raster_run(raster_run), .o_raster_word(raster_first_word),
        .o_map_pages(map_pages), .o_scrolls_x(scrolls_x), .o_scrolls_y(scrolls_y),
        .o_effects_from(effects_from), .o_effects_to(effects_to), .o_effects_add(effects_add)
    );

    wire shown_line = !line[9];
    generate
        if (RASTER != 0) begin : with_raster
            tvid_raster raster (
                .clk(clk), .rst(rst), .i_clock(clock), .i_shown_line(shown_line),
                .i_line_end(line_end), .i_frame_start(frame_start),
                .i_run(raster_run), .i_first_word(raster_first_word),
                .o_word(raster_word), .i_low(low), .o_write(raster_write), .o_target(raster_target)
            );
        end else begin : without_raster
            assign {raster_word, raster_write, raster_target} = 0;
        end
    endgenerate

    wire [13:0] map_word, tile_word, sprite_word;
    wire        tile_column;
    tvid_vram vram (
        .clk(clk), .i_clock(clock), .i_vblank(o_vblank),
        .i_bus_word(i_wb_adr[13:0]), .i_bus_write(write_vram), .i_bus_data(i_wb_dat),
        .i_raster_word(raster_word), .i_map_word(map_word),
        .i_tile_word(tile_word), .i_tile_column(tile_column), .i_sprite_word(sprite_word),
        .o_low(low), .o_high(high)
    );

    // ---- The picture. The mixer asks the layers and the sprites for pixel x.

    wire        read;
    wire [9:0]  x;
    wire [1:0]  layers_fetched;
    wire [3:0]  back_skip, front_skip;
    wire [1:0]  pair_write;
    wire [7:0]  pair_place;
    wire [12:0] pair;
    tvid_cells cells (
        .clk(clk), .i_clock(clock), .i_line(line),
        .i_show_layers(show_layers & {LAYERS > 1, 1'b1}), .i_double(doubled),
        .i_shift_x(shift_x[9:0]), .i_shift_y(shift_y[8:0]),
        .i_map_pages(LAYERS > 1 ? map_pages : {2{map_pages[2:0]}}),
        .i_scrolls_x(LAYERS > 1 ? scrolls_x : {2{scrolls_x[9:0]}}),
        .i_scrolls_y(LAYERS > 1 ? scrolls_y : {2{scrolls_y[8:0]}}),
        .o_map_word(map_word), .o_tile_word(tile_word), .o_tile_column(tile_column),
        .i_low(low), .i_high(high), .o_back_skip(back_skip), .o_front_skip(front_skip),
        .o_layers(layers_fetched), .o_write(pair_write), .o_place(pair_place), .o_pair(pair)
    );

    // With one layer, nothing looks at the second ring and synthesis removes it.
    wire [8:0] back_pixel, front_pixel;
    tvid_layer back (
        .clk(clk), .i_write(pair_write[0]), .i_place(pair_place), .i_pair(pair),
        .i_read(read), .i_x(x[8:0]), .i_skip(back_skip), .o_pixel(back_pixel)
    );
    tvid_layer front (
        .clk(clk), .i_write(pair_write[1]), .i_place(pair_place), .i_pair(pair),
        .i_read(read), .i_x(x[8:0]), .i_skip(front_skip), .o_pixel(front_pixel)
    );

    wire [9:0] sprite_pixel;
    generate
        if (SPRITES > 0) begin : with_sprites
            tvid_sprites #(.SPRITES(SPRITES)) sprites (
                .clk(clk), .i_clock(clock), .i_line(line), .i_vblank(o_vblank),
                .i_line_start(o_line_start), .i_line_end(line_end), .i_frame_start(frame_start),
                .i_double(doubled), .i_shift_x(shift_x), .i_shift_y(shift_y),
                .i_write(write_sprite), .i_write_word(target), .i_data(i_wb_dat),
                .o_word(sprite_word), .i_low(low), .i_high(high),
                .i_read(read), .i_x(x), .o_pixel(sprite_pixel), .o_frame_overflow(overflow),
                .o_line_overflow(o_sprite_overflow), .o_line_pixels(o_sprite_pixels)
            );
        end else begin : without_sprites
            assign {sprite_word, sprite_pixel, overflow, o_sprite_overflow, o_sprite_pixels} = 0;
        end
    endgenerate

    tvid_mixer mixer (
        .clk(clk), .rst(rst),
        .i_write(write_color), .i_write_entry(target), .i_write_color(value[11:0]),
        .i_show_picture(show_picture), .i_show_layers(layers_fetched),
        .i_show_sprites(show_sprites),
        .i_effects_from(effects_from), .i_effects_to(effects_to), .i_effects_add(effects_add),
        .i_clock(clock), .i_shown_line(shown_line), .i_hsync(hsync), .i_vsync(vsync),
        .i_double(doubled), .o_read(read), .o_x(x),
        .i_back(back_pixel), .i_front(front_pixel), .i_sprite(sprite_pixel),
        .o_color({o_red, o_green, o_blue}), .o_de(o_de), .o_hsync(o_hsync), .o_vsync(o_vsync)
    );
endmodule
