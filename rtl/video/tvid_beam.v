`default_nettype none
// Counts the clocks of a line and the lines of a frame. Everything in the core is timed by these
// two numbers alone, which are signed so that the time before the work begins is just negative.
//
//   o_clock  -96      -32    0       48                        688    703
//             | raster |     | tiles are fetched, 0 to 660 ...         |
//             |    hsync     |       | pixels enter the mixer  |       |
//
//   o_line   -45                 -2         0                         479
//             |      vblank      | sprites  | shown                    |
module tvid_beam (
    input  wire              clk,
    input  wire              rst,            // puts the beam at the start of vblank
    output reg signed [10:0] o_clock,
    output reg signed [9:0]  o_line,
    output reg               o_vblank,
    output reg               o_line_start,   // the first clock of each line
    output reg               o_line_end,     // the last
    output reg               o_frame_start,  // the second after vblank, when its writes are in
    output reg               o_top_line,     // throughout line 0
    output wire              o_hsync,        // active high
    output reg               o_vsync
);
    localparam signed [10:0] FIRST_CLOCK = -96, LAST_CLOCK = 703;
    localparam signed [9:0] FIRST_LINE = -45, LAST_BLANK_LINE = -3, LAST_LINE = 479;
    localparam signed [9:0] VSYNC_LINE = -35;

    assign o_hsync = o_clock[10];

    always @(posedge clk) begin
        o_clock       <= o_clock + 11'sd1;
        o_line_end    <= o_clock == LAST_CLOCK - 11'sd1;
        o_line_start  <= o_line_end;
        o_frame_start <= 1'b0;
        if (o_line_start) o_frame_start <= o_line == LAST_BLANK_LINE + 10'sd1;
        if (o_line_end) begin
            o_clock <= FIRST_CLOCK;
            o_line  <= o_line + 10'sd1;
            if (o_line == LAST_LINE) begin
                o_line   <= FIRST_LINE;
                o_vblank <= 1'b1;
            end
            if (o_line == LAST_BLANK_LINE) o_vblank <= 1'b0;
            o_top_line <= o_line == -10'sd1;
            o_vsync    <= o_line == VSYNC_LINE - 10'sd1 || o_line == VSYNC_LINE;
        end
        if (rst) begin
            o_clock       <= FIRST_CLOCK;
            o_line        <= FIRST_LINE;
            o_vblank      <= 1'b1;
            o_line_start  <= 1'b1;
            {o_line_end, o_frame_start, o_top_line, o_vsync} <= 4'b0000;
        end
    end
endmodule
