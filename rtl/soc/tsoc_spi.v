`default_nettype none
// Drives the flash's pins: SPI mode 0 at half the clock. Reads use command 3B, which returns two
// bits at a time and works on every chip with no set-up. After a read the chip stays selected, so
// the next bytes cost no new command.
module tsoc_spi (
    input  wire        clk,
    input  wire        rst,

    // One of these, while not o_busy; the operands are held until o_done.
    input  wire        i_close,     // deselect the chip
    input  wire        i_select,    // select it, for i_exchange
    input  wire        i_exchange,  // send i_byte and take a byte in
    input  wire        i_read,      // from i_address if deselected, or else the bytes that follow
    input  wire        i_word,      // read four bytes, not two
    input  wire [23:0] i_address,
    input  wire [7:0]  i_byte,
    output reg         o_busy,
    output reg         o_done,      // the last clock of o_busy
    output reg  [31:0] o_bits,      // {IO1, IO0} as they came, the latest lowest

    output reg         o_cs_n,
    output reg         o_sck,
    output reg         o_io0,
    output reg         o_io0_oe,
    input  wire [1:0]  i_io         // sampled as SCK falls, a whole period after it last fell
);
    // A read is 32 bits of command and address, 8 dummy clocks, then data. `count` runs down
    // through the part of that which is wanted.
    localparam [7:0] READ_DUAL = 8'h3b;
    localparam [5:0] COMMAND = 6'd39, DUMMY = 6'd7, HALFWORD = 6'd7, WORD = 6'd15, BYTE = 6'd7;

    reg       in_command;
    reg [5:0] count;

    wire [39:0] command = {READ_DUAL, i_address, 8'd0};
    wire [5:0]  next    = count - 6'd1;
    wire [5:0]  data    = i_word ? WORD : HALFWORD;

    always @(posedge clk) begin
        if (o_done) begin
            {o_busy, o_done} <= 2'b00;
        end else if (o_busy) begin
            o_sck <= !o_sck;
            if (o_sck) begin
                o_bits <= {o_bits[29:0], i_io};
                count  <= next;
                o_io0  <= in_command ? command[next] : i_byte[next[2:0]];
                if (in_command && next == DUMMY) o_io0_oe <= 1'b0;
                if (count == 6'd0) begin
                    {in_command, o_done, o_io0} <= {1'b0, !in_command, 1'b0};
                    count <= data;
                end
            end
        end else if (i_read) begin
            {o_busy, o_cs_n, in_command} <= {1'b1, 1'b0, o_cs_n};
            {o_io0_oe, o_io0} <= {o_cs_n, READ_DUAL[7]};
            count <= o_cs_n ? COMMAND : data;
        end else if (i_exchange) begin
            {o_busy, in_command} <= 2'b10;
            {o_io0_oe, o_io0} <= {1'b1, i_byte[7]};
            count <= BYTE;
        end else if (i_close || i_select) begin
            o_cs_n <= i_close;
        end
        if (rst) {o_busy, o_done, o_cs_n, o_sck, o_io0_oe} <= 5'b00100;
    end
endmodule
