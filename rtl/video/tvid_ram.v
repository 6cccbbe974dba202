`default_nettype none
`include "tvid_simulator.vh"
// A block RAM: one write port and one read port, whose output holds until the next read.
// Reading the entry that is being written gives an undefined result, as it does on an iCE40.
module tvid_ram #(
    parameter ADDRESS_BITS = 8,
    parameter DATA_BITS    = 16,
    parameter LANES        = 1    // equal parts of an entry, each with its own write enable
) (
    input  wire                    clk,
    input  wire [LANES-1:0]        i_write,
    input  wire [ADDRESS_BITS-1:0] i_write_address,
    input  wire [DATA_BITS-1:0]    i_data,
    input  wire                    i_read,
    input  wire [ADDRESS_BITS-1:0] i_read_address,
    output reg  [DATA_BITS-1:0]    o_data
);
    localparam LANE_BITS = DATA_BITS / LANES;

    (* no_rw_check, ram_style = "block" *)
    reg [DATA_BITS-1:0] entries[0:2**ADDRESS_BITS-1];

    integer lane;
    always @(posedge clk) begin
        if (i_read) o_data <= entries[i_read_address];
        if (LANES == 1) begin
            if (i_write[0]) `TVID_STORE(entries[i_write_address], i_data);
        end else if (`TVID_SIM_GATE(i_write != 0)) begin
            if (!`TVID_SIM_GATE(!(&i_write))) begin  // the simulator takes all lanes at once
                `TVID_STORE(entries[i_write_address], i_data);
            end else begin
                for (lane = 0; lane < LANES; lane = lane + 1) begin
                    if (i_write[lane]) begin
                        `TVID_STORE(entries[i_write_address][lane*LANE_BITS+:LANE_BITS],
                                    i_data[lane*LANE_BITS+:LANE_BITS]);
                    end
                end
            end
        end
`ifdef TESSERA_POISON  // for the tests, which make each x random
        if (i_write != 0 && i_read && i_read_address == i_write_address)
            o_data <= {DATA_BITS{1'bx}};
`endif
    end
endmodule
